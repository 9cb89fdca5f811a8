name = "Undead"
colour = "#c8d8c0"
is_stealthy = false
