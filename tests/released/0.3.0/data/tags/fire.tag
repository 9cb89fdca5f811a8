name = "Fire"
colour = "#ff8a3c"
is_stealthy = false
