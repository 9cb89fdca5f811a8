asset-enemy-wisp = Огонёк
