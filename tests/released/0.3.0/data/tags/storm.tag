name = "Storm"
colour = "#7cbcff"
is_stealthy = false
