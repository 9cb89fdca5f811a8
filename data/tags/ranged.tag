name = "Ranged"
colour = "#ffd85a"
is_stealthy = false
