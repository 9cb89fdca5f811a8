name = "Heavy"
colour = "#e0a060"
is_stealthy = false
