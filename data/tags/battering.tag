name = "Battering"
colour = "#d0d0d8"
is_stealthy = false
