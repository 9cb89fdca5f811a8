name = "Trap"
colour = "#e6b278"
is_stealthy = false
