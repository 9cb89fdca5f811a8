name = "Armoured"
colour = "#a8e070"
is_stealthy = false
