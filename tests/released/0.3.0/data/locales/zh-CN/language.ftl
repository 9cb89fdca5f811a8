### The language itself, and its punctuation.
### Model-translated.

language-name = 简体中文
language-credit = 由语言模型翻译，未经母语者校对。
decimal-mark = { "." }
between-items = 、
between-sentences = { "" }
between-conditions = ，
between-deeds = ；
percent = { $number }%
seconds = { $seconds } 秒
tiles = { $count } 格
