asset-enemy-wisp = 鬼火
