name = "Hunter"
colour = "#ff5a48"
is_stealthy = false
