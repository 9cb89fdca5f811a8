asset-enemy-wisp = Fuego fatuo
