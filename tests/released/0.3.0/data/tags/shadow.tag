name = "Shadow"
colour = "#b48cff"
is_stealthy = true
