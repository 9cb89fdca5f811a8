name = "Spectral"
colour = "#b8a0ff"
is_stealthy = false
