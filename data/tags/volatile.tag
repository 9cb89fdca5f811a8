name = "Volatile"
colour = "#ff7a50"
is_stealthy = false
