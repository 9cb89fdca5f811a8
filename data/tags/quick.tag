name = "Quick"
colour = "#7cd0ff"
is_stealthy = false
