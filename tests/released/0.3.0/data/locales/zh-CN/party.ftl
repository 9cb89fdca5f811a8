### Friends at one screen, and the local network.
### Model-translated.

party-title = 队伍
party-player = 玩家 { $number }
party-bot = 机器人 { $number }
party-arrow-keys = 方向键
party-bot-role = 会救起队友
party-you = 你
party-the-host = 主机
party-remote = 联网玩家
party-empty = 空位
party-join-here = 按另一个手柄的 Start 或右 Shift 加入。
party-add-bot = 添加机器人
party-salve = 药剂
party-take-boon = 选取恩赐
party-full = 队伍已满。
party-key-taken = 队友需要使用 { $key }，但它是你的按键。
party-pad-lost = { $name }的手柄已断开。按下 Start 之前由机器人代打。
has-joined = { $name }已加入。
has-left = { $name }已离开。
has-dropped = { $name }已退出突袭，由机器人接替。
has-drifted = { $name }的突袭在第 { $tick } 刻与你的不再同步。
has-drifted-comfort = 由机器人接替，录像已保留。
guest-nameless = 一位访客
guest-nameless-within = 一位访客

## The network

network-title = 局域网
network-note = 楼层进度和堡垒以主机为准。每位访客使用自己的装备，收获也归自己。
network-name = 名字：{ $name }
network-no-name = 无
network-find = 查找游戏
network-by-address = 通过地址加入
network-host = 创建游戏
network-join-named = 加入 { $name }
network-join-nameless = 加入此游戏
network-looking = 正在查找游戏。若没有结果，请通过地址加入。
network-found = 附近的游戏：
network-stop-looking = 停止查找
hosting-title = 你是主机
hosting-announced = 访客可以搜到你的游戏，或通过以下地址加入
hosting-unannounced = 访客可通过以下地址加入
hosting-advice = 人到齐后，从“突袭”页出发。
hosting-stop = 停止主持
hosting-guests-wait = 访客们会在营地等待下一次新的突袭。
guest-joining = 正在加入
guest-waiting = 正在等待主机回应。
guest-title = 你是访客
guest-at-camp = 突袭由主机选择。在此之前，你可以自由使用营地。
guest-late = 主机的突袭正在进行，你将参加下一次。
guest-host = 主机
guest-round-trip = 往返延迟
milliseconds = { $number } 毫秒
guest-leave = 离开队伍
guest-cannot-choose = 突袭由主机选择。
guest-one-raider = 访客只能带一名突袭者。
guest-dismiss-first = 访客只能带一名突袭者，请先遣散其他人。
address-title = 主机地址
address-advice = 主机可以在“队伍”页看到它。
address-go = 加入
address-empty = 请先输入地址。
address-wrong = “{ $text }”不是 192.168.1.20 或 192.168.1.20:{ $port } 这样的地址
name-title = 你的名字
name-advice = 队友们会看到它。

## Trouble. A cause is the system's own word.

network-no-search = 无法搜索网络：{ $cause }
network-unusable = 无法使用网络：{ $cause }
network-no-port = 无法打开端口 { $port }：{ $cause }
parted-raid-over = 突袭已结束
parted-by-host = 主机结束了你的本次参与。
parted-comfort = 你已入库的一切都安然无恙。
parted-cannot-join = 无法加入
parted-title = 队伍已解散
parted-no-answer = { $address } 没有主机回应。
parted-host-gone = 主机已离开。
parted-left-behind = 这台电脑跟不上主机。
parted-farewell = 主机已完成最后一次突袭。
parted-drift = 你的突袭在第 { $tick } 刻与主机不再同步。
refused-other-game = 主机的版本或资源与你不同。
refused-changed-assets = 加入之后，你或主机的资源发生了变化。
refused-other-raid = 主机的突袭在这台电脑上生成的结果不同。
refused-gear = 主机的规则不允许你的装备。
refused-release = 主机的版本是 { $hosts }，而你的是 { $yours }。
refused-assets = 主机的资源与你不同：{ $files }。
refused-many-assets = 主机的资源与你不同：{ $files }，另有 { $more } 个。
