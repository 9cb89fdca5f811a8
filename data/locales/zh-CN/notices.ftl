### News and trouble. A cause is the system's or the validator's own word.
### Model-translated.

alert-close = 知道了
alert-more = 另有 { $count } 条。
choice-gone = 该选项已不存在。
assets-changed = 已载入修改后的资源。
assets-wrong = 资源有 { $count } 处问题，沿用上次的有效值
texts-title = 关于翻译
raid-cannot-start = 无法开始突袭
raid-stopped = 突袭已中止
raid-recording = 录像位于 { $file }。
replay-ended = 录像到此结束。
replay-drifted = 回放已不同步
replay-drifted-at = 突袭从第 { $tick } 刻（{ $seconds } 秒）起与录像不符。
replay-other-release = 录像来自 { $theirs } 版，而 { $ours } 版的规则从此处起有所不同。
replay-changed = 录制之后，规则或文件发生了改变。
crash-title = 上一次
crash-log = 游戏崩溃了。日志位于 { $file }。
crash-no-log = 游戏崩溃了，且无法写入日志（{ $cause }）：
crash-recording = 突袭录像位于 { $file }。

## Saves and settings

settings-trouble = 关于你的设置
settings-set-aside = 无法读取的项目已恢复默认。原文件保留为 { $file }。
save-trouble = 关于你的存档
save-damaged = { $file } 已损坏（{ $cause }）。
save-set-aside = 已另存为 { $file }。
save-restored = 已从最近的完好副本恢复你的战役。
save-afresh = 没有完好的副本，将开始新的战役。
save-raid-dropped = 一次突袭已被丢弃（{ $cause }）。战役的其余部分安然无恙。
save-read-only = 无法在 { $folder } 中保存进度（{ $cause }）。
save-closed = 战役不可用
save-closed-advice = 你仍可以使用初始装备练习。
save-in-use = 另一个正在运行的游戏占用了 { $folder } 中的存档；请关闭它，或用 --profile 指定其他文件夹
save-newer = { $file } 来自更新的版本（存档格式 { $version }，本版最高支持 { $highest }）；文件未被改动，请更新游戏，或用 --profile 指定其他文件夹
save-unreadable = 无法读取 { $file }：{ $cause }
save-unwritable = 无法将存档保存到 { $folder }：{ $cause }；上一份存档完好无损
save-overtaken = 读取之后，另一个游戏修改了 { $file }；请重启以从那里继续
save-failed = 无法保存
save-failed-comfort = 你可以继续游玩，游戏会不断尝试保存。
save-still-failing = 仍未保存。
save-works-again = 保存已恢复正常，没有任何丢失。
save-misfit = 未保存：{ $cause }

refit-title = 游戏内容已变更
refit-ladder = 楼层已变更。你已通过 { $floors } 层中的 { $cleared } 层，将从 { $floor } 继续。
refit-raid-renumbered = 你未完成的突袭现在位于 { $floor } 层。
refit-raid-floor-removed = 你未完成的突袭所在的楼层已不存在。突袭将作为 { $floor } 层，从你离开的地方继续。
refit-fort = 堡垒的建造位置已变更。你的所有建筑都还在。
refit-fort-stored = 堡垒的建造位置已变更。有 { $count } 座建筑将保留到其位置恢复为止。
refit-missing = 游戏中已不存在：{ $assets }。存档会保留它们，直到它们恢复。
refit-returned = 已连同你的进度一起恢复：{ $assets }。
history-floor-removed = 游戏中已没有这一层。
