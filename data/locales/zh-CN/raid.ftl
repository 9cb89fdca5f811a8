### All that lies over a running raid.
### Model-translated.

mode-replay = 回放
mode-autoplay = 自动游玩
mode-sandbox = 沙盒
mode-practice = 练习
get-ready = 准备
phase-everyone = 所有人都要站上撤离台
phase-calling = 正在呼叫撤离
phase-hold-out = 坚守 · { $seconds } 秒
phase-wave = 第 { $wave } 波 · 剩余 { $count }
phase-finale = 时间到：解决它们！
phase-choice = 召唤尖刺，或消灭最后 { $count } 个敌人
phase-spikes = 尖刺！
phase-boarding = 正在传送
phase-open = 传送门已开：快上去！
spikes-button = 尖刺
friend-getting-up = 正在起身
friend-down = 倒地 · { $seconds } 秒
friend-out = 出局
friend-plea = 靠近以救援 · { $seconds } 秒

## Banners, each with a line below it

banner-map = 手工地图
banner-map-detail = 练习：不计入收获
banner-floor-detail = { $biome } · { $floor } 层
banner-corruption = 腐化逼近
banner-corruption-detail = 继续向上
banner-down = 你倒地了
banner-down-detail = 爬向队友
banner-friend-down = 队友倒地了
banner-friend-down-detail = 站到旁边救起队友
banner-bled-out = 你已失血过多
banner-bled-out-detail = 收获已丢失，你将在大厅归队。
banner-friend-bled-out = 队友已失血过多
banner-friend-bled-out-detail = 队友将在大厅归队
banner-nest = 巢穴苏醒了
banner-nest-detail = 它会不断繁殖，直到被毁
banner-nest-destroyed = 巢穴已摧毁
banner-nest-destroyed-detail = 拿走它的积蓄
banner-bell = 钟声响起
banner-bell-detail = 留在房间里，腐化会暂停。
banner-outlasted = 你撑过来了
banner-outlasted-detail = 神龛和宝箱归你了
banner-forfeited = 钟声停了
banner-forfeited-detail = 你离开了房间
banner-cursed = 诅咒：{ $curse }
banner-alarm-level = 警报：{ $name }
banner-alarm = 警报已拉响
banner-alarm-detail = 它们知道你刚才的位置
banner-goal-met = 目标达成
banner-boss-calm = 它的伤口正在愈合
banner-boss-calm-detail = 你离开了它的巢窟
banner-boss-fell = 它倒下了
banner-boss-fell-detail = 拿走它的宝藏，继续前进
banner-base-fell = 基地被摧毁了
banner-base-fell-detail = 必须先修复它
banner-unlocked = 解锁了 { $count } 个空位
banner-called = 已呼叫撤离
banner-called-detail = 入口已封闭
banner-portal = 传送门已开启
banner-portal-detail = 站上撤离台即可离开
sign-curse = 打开它会受到诅咒

## Words that rise from where something happened

floater-backstab = 背刺
floater-revived = 已救起
floater-webbed = 被网住
floater-stolen = 被偷了！
floater-key = 钥匙
floater-locked = 需要钥匙
floater-barred = 需在别处开启
floater-salves-full = 药剂已满
floater-level = { $level } 级
floater-paid = 已付 { $paid } / { $cost }
floater-restored = 已修复
floater-fell = { $building }倒塌了
floater-gear = { $rarity }{ $piece }

## Hints

hint-move-keys = 用 { $keys } 移动。
hint-move-pad = 用左摇杆移动。
hint-move-touch = 在任意位置按住并拖动来移动。
hint-north = 出口在北方。
hint-draw = 站定即可拉弓，从背后靠近即可刺杀。
hint-shadow = 在暗影中，只有视野锥的内圈能看见你。
hint-lamp = 在灯旁站定即可熄灯，但守卫可能察觉。
hint-lurk = 在门口按 { $key } 潜伏，可看到下一个房间。
hint-lurk-touch = 点按兜帽潜伏，在门口即可看到下一个房间。
hint-ask = 隐蔽时不会自动射击。面向目标按 { $key } 射击。
hint-ask-touch = 隐蔽时不会自动射击。点按目标即可射击。
hint-crawlway = 守卫无法跟着你钻进窄道。
hint-loud = 这片地面踩上去很响，潜伏即可无声通过。
hint-hide = 躲进灌木，它们只有靠近才能发现你。
hint-dash = 按 { $key } 冲刺穿过攻击。
hint-dash-touch = 点按箭头按钮冲刺穿过攻击。
hint-ability = { $ability }：按住 { $key } 瞄准，松开施放。
hint-ability-touch = { $ability }：从按钮处拖动瞄准，松开施放。
hint-crack = 站在木箱或宝箱旁即可撬开，不会发出声音。
hint-salve = 按 { $key } 喝下药剂。
hint-salve-touch = 点按药瓶喝下药剂。
hint-build = 走到虚线空位上建造。建筑会保留到之后的突袭。
hint-pad = 站上撤离台呼叫撤离，然后坚守。

## The map

map-you = 你
map-pad = 撤离台
map-chest = 宝箱
map-crate = 木箱或木桶
map-nest = 巢穴
map-hazard = 机关
map-bushes = 灌木
map-corruption = 腐化
map-room = 房间
map-cache = 藏宝处
map-entrance = 入口
map-extraction = 撤离点
map-waits = 查看地图时突袭会暂停。
map-goes-on = 查看地图时突袭仍在继续。

## Building

build-unspent = 还有 { $count } 份木材未用
build-unspent-detail = 木材无法带走，走下撤离台去建造吧。
build-level = 等级 { $level } / { $most }
build-next-level = 下一级：{ $level } / { $most }
build-restore = 修复
build-pay = 预付（共 { $cost }）
build-upgrade = 升级
build-build = 建造
build-health = 耐久
build-unlocks = 解锁
build-unlocks-value = { $count } × { $building }
build-shot = 射击
build-shot-value = 每 { $seconds } 秒 { $damage } 点
build-range = 射程
build-armour = 所受伤害
build-troop = 部队
build-troop-value = { $count } × { $health } 生命，{ $damage } 伤害
build-every = 间隔
build-too-late = 呼叫撤离后不能建造
build-locked = 需要完好的 { $level } 级基地
build-highest = 已达最高等级
build-short = 还差 { $count } 份木材

## Boons

offer-title = 选择一项恩赐
offer-title-named = { $name }，选择一项恩赐
offer-goes-on = 效果持续整次突袭。阅读时突袭仍在继续。
offer-waits = 效果持续整次突袭。阅读时突袭会暂停。
boons-held = 你的技能与恩赐
boon-duo = 双人
boon-rare = 稀有
boon-curse = 诅咒

## Replays and the debug tools

replay-play = 播放
replay-pause = 暂停
replay-speed = 速度 ×{ $times }
replay-seat = { $number } 号位
replay-fog = 无雾
replay-take-over = 接手
replay-test = 存为测试
replay-mark-sighting = 被发现
replay-mark-alarm = 警报
replay-mark-hit = 受击
replay-mark-death = 死亡
replay-mark-hold-out = 坚守
replay-test-saved = 此刻已存为测试
replay-test-not-saved = 未能写入测试
tools-title = 第 { $tick } 刻 · { $frames } 帧
tools-hide = 隐藏
tools-run = 运行
tools-freeze = 冻结
tools-step = 单步
tools-reveal = 显示全图
tools-kill = 清空房间
tools-timber = 给予木材
tools-chamber = 前往大厅
tools-boon = 给予恩赐
tools-skip = 跳至房间
tools-spawn = 生成
tools-spawn-title = 生成怪物
tools-elite = 精英{ $creature }

## The alarm and grades

floater-reported = 已上报
alarm-unseen = 未被发现
alarm-none = 被发现，无警报
alarm-by-sighting = 你被发现了
alarm-by-body = 尸体被发现了
alarm-by-wound = 有守卫受伤了
alarm-by-lamp = 有灯熄灭了
grade-ghost = 幽灵
grade-shade = 暗影
grade-merciful = 仁慈
grade-none = 无评级
result-seen =
    { $count ->
        [0] 从未被发现
       *[other] 被发现 { $count } 次
    }
result-alarm = 警报等级 { $level }

## The line-up and fittings

line-up-title = 下一波敌人
line-up-strength = 生命 ×{ $health }，攻击 ×{ $attack }
line-up-hunters = 每 { $count } 个中有 1 个追猎你
fit-open = 装置
fit-title = 为{ $building }加装
fit-note = 每座建筑限一个装置，仅本次突袭有效。
fit-refused = 这里无法再加装
fit-answers = 本波有 { $count } 个
fit-answers-none = 本波没有

## Prompts. A word in square brackets becomes one of the controls below, or its key. Do not translate those words.

prompt-seen = 你被发现了！你会自动还击。也可以脱离它的视线，躲起来。
prompt-build = 走到虚线空位上，按 [build] 用木材建造。基地可解锁箭塔。
prompt-hold-out = 坚守！你的弓会自动射击。远离带标记的猎手，按 [dash] 脱身。
control-stick = 左摇杆
control-drag = 拖动屏幕任意处
control-lurk = 兜帽按钮
control-dash = 大圆按钮
control-build = “建造”按钮
control-salve = 药瓶按钮
tutorial-skip = 跳过教程
