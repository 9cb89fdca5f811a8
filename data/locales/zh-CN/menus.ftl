### The title, the settings, the help, and the cards that end a raid.
### Model-translated.

back = 返回
continue = 继续
done = 完成
continue-floor = 继续 { $floor }
page = { $page } / { $pages }
prompt-choose = 选择
prompt-tabs = 切换页
camp = 营地
new-campaign = 新战役
how-to-play = 玩法说明
settings = 设置
difficulty = 难度
victory = 胜利
boons = 恩赐
paused = 已暂停
menu = 菜单
abandon-raid = 放弃突袭
window-raid = 突袭
window-result = 结果

## The title

title-motto = 悄然潜入，尽取所获，守住退路。
title-play = 开始游戏
title-quit = 退出

## Campaigns

difficulty-advice = 可随时更改，从下一次突袭起生效。
difficulty-normal = 普通
campaign-advice = 当前战役会被保留，你可以从这里返回。
campaign-begin = 选择难度开始
campaign-go-back = 或返回
campaign-none-kept = 还没有其他战役。
campaign-facts = 突袭 { $raids } 次 · 战力 { $power }
campaign-unreadable = 无法打开

## Controls

keyboard = 键盘
mouse = 鼠标
pad = 手柄
action-up = 向上移动
action-down = 向下移动
action-left = 向左移动
action-right = 向右移动
action-dash = 冲刺
action-salve = 喝药剂
action-build = 建造或射击
action-spikes = 尖刺或装置
action-map = 地图
action-pause = 暂停
action-ability = 技能
action-lurk = 潜伏
key-space = 空格
key-up = 上
key-down = 下
key-left = 左
key-right = 右
mouse-right = 右键
mouse-middle = 中键
mouse-numbered = 鼠标 { $number }
pad-up = 十字上
pad-down = 十字下
pad-left = 十字左
pad-right = 十字右

## Settings

tab-general = 常规
tab-controls = 操作
tab-assists = 辅助
tab-language = 语言
settings-sound = 声音
settings-master = 主音量
settings-effects = 音效
settings-music = 音乐
settings-comfort = 舒适度
settings-shake = 屏幕震动
settings-flashes = 闪光
settings-toggle-lurk = 按一下即可潜伏
settings-hints = 重新显示提示
settings-hints-reset = 每条提示都会再显示一次。
settings-picture = 画面
settings-brightness = 亮度
settings-interface = 界面大小
settings-render-scale = 渲染比例
settings-window = 窗口
settings-full-screen = 全屏
settings-auto-quality = 自动画质
settings-auto-quality-note = 帧率较低时，自动画质会降低渲染比例。
settings-play = 游戏
settings-game-speed = 游戏速度
settings-damage-taken = 所受伤害
settings-corruption = 腐化
settings-assists-note = 按你的需要调整游戏。各项在任何难度下都立即生效，不会减少战利品，也不会给突袭留下标记。
settings-sight = 视觉
settings-patterns = 图案化预警
settings-patterns-note = 平静的视野带有圆点。警觉的视野、火焰和爆炸带有辐条，黑暗中的追猎者显示为十字。
settings-palette = 色盲配色
settings-palette-note = 蓝色表示平静与生命，琥珀色表示危险。
settings-on = 开
settings-off = 关
settings-keys-note = 按键按位置识别，适用于任何键盘布局。方向键也能移动。
settings-reset-controls = 重置操作
settings-system-language = 跟随系统
settings-system-language-note = 若游戏没有系统所用的语言，则使用英语。
rebind-key = 请按下要使用的按键。
rebind-mouse = 请按下左键以外的鼠标按键。
rebind-pad = 请按下要使用的手柄按键。
rebind-swap = 若已被占用，两者将互换。
rebind-cancel = 取消
rebind-none = 不设按键

## How to play

tab-sneak = 潜行
tab-shadow = 暗影
tab-fight = 战斗
tab-loot = 搜刮
tab-extract = 撤离
help-cones = 留意视野
help-cones-text = 怪物只能看见视野锥内的东西，墙壁会挡住视野。待在视野之外，你就不存在。
help-bushes = 躲进灌木
help-bushes-text = 在灌木中，平静的怪物只有靠得很近才能发现你。灌木会让你略微减速，而且挡不住箭。
help-chase = 摆脱追捕
help-chase-text = “!”表示它看见了你，“?”表示它在你最后出现的地方搜索。离开视线，保持不动，它就会放弃。
help-nests = 别惊动巢穴
help-nests-text = 噪声会引来怪物，被惊醒的巢穴会不断繁殖，直到被摧毁。只要能活下来，回报相当丰厚。
help-light = 待在暗影中
help-light-text = 视野锥的内圈总能看见你，外圈只能看见亮处的你。在灯旁站定即可熄灯，也可以把它射灭。
help-lurk = 潜伏窥探
help-lurk-text = 潜伏时你缓慢无声，也不会攻击。在门口可以看到下一个房间，以及其中的守卫和巡逻路线。
help-alarm = 不留痕迹
help-alarm-text = 守卫发现你、尸体或熄灭的灯就会上报。在它的铃铛填满前解决它。每次警报都会增加守卫，让坚守更艰难。
help-grades = 赢得评级
help-grades-text = 幽灵：从未被发现。暗影：未触发警报。仁慈：坚守前未杀敌。每项都会奖励被放过的守卫本应掉落的战利品。
help-draw = 站定拉弓
help-draw-text = 在亮处，站定等待圆环变成金色；在暗影或灌木中，需先点按目标。被追捕时，你会立即还击。
help-stab = 从背后下手
help-stab-text = 从背后接近没发现你的怪物，就能悄悄刺杀它。射中侧面的箭伤害也更高。
help-dash = 冲刺穿过攻击
help-dash-text = 每次攻击落下前都有预警。冲刺时你不会受伤，该冲刺时按钮会闪动。
help-salve = 喝下药剂
help-salve-text = 药剂能恢复不少生命。喝药需要一点时间，受到攻击会被打断。
help-crack = 撬开所见之物
help-crack-text = 站在宝箱、木箱或木桶旁，等待光环填满。搜刮没有声音，但战斗时会暂停。
help-timber = 收集木材
help-timber-text = 木材藏在木堆和木箱里，用来在本层尽头建造堡垒，无法带走。
help-corruption = 跑赢腐化
help-corruption-text = 紫色的腐化在你身后沿地穴蔓延，所到之处都会被减速和灼烧，切勿久留。
help-haul = 带出去
help-haul-text = 只有成功撤离，金币、图纸和装备才归你所有。死亡只会让你失去本次收获。
help-build = 先建造
help-build-text = 最后一个房间就是你的堡垒。走到虚线空位上即可建造。基地会解锁其余建筑，所有等级在下次突袭时都会保留。
help-call = 呼叫撤离
help-call-text = 站在撤离台上直到它填满。入口随即封闭，敌潮会从三扇门涌入。
help-hold-out = 坚守
help-hold-out-text = 撑到时间结束。箭塔射击，闸门阻敌，兵营派出士兵。倒塌的建筑可以修复。
help-leave = 离开
help-leave-text = 召唤尖刺可立即结束战斗，但下一波会更强。也可以亲手清场，再登上传送门。
help-touch = 鼠标与触屏
help-touch-text = 在任意位置按住并拖动即可移动。圆形按钮用于冲刺和喝药，移动时可用另一根手指按下。
help-ability-text = 按住按键瞄准，松开施放。触屏上请从按钮处拖动。
help-taps = 点按
help-taps-text = 点按宝箱可撬开，点按目标可射击，点按小地图可查看完整地图。
help-pad-text = 左摇杆控制移动。可随时接入手柄。
help-rebind = 都可以在设置中更改。

## The pause

pause-seed = 种子 { $seed }
pause-shared = 突袭仍在继续，对你和队友都是如此。
pause-resume = 继续游戏
pause-leave = 离开
pause-leave-to-bot = 交给机器人
pause-save = 保存并退出
pause-show-tools = 显示调试工具
pause-hide-tools = 隐藏调试工具
abandon-question = 放弃这次突袭？
abandon-warning = 这将视为死亡。你会失去本次收获，但保留装备和堡垒。
abandon-no = 不放弃
abandon-yes = 放弃

## The result, and the victory

result-extracted = 撤离成功
result-spikes = 尖刺为你扫清了道路。
result-portal = 你从传送门离开了。
result-fell = 你倒下了
result-slain-by = 死于{ $killer }之手。
result-abandoned = 已放弃
result-gave-up = 你放弃了这次突袭。
the-corruption = 腐化
haul-carried = 携带
haul-banked = 已入库
haul-lost = 已失去
haul-practice = 练习不计入收获
haul-gold = { $count } 金币
haul-blueprints = { $count } 张图纸
figure-time = 用时
figure-slain = 击杀
figure-backstabs = 背刺
figure-health-lost = 损失生命
figure-raids = 突袭
figure-wins = 胜利
figure-deaths = 死亡
figure-gold = 金币
figure-blueprints = 图纸
figure-gear = 装备
result-timeline = 时间线
result-raid-again = 再次突袭
result-to-camp = 返回营地
news-floor = { $floor } { $name }已开放。
news-wave = 接下来是第 { $wave } 波。
news-worn = 已装备：{ $pieces }。
news-safe = 你的装备、仓库和堡垒都安然无恙。
news-lore = 见闻 +{ $count }。
news-boons = 新的恩赐：{ $boons }。
victory-story = 最后一层已被你拿下，地穴归于沉寂。每一层都可以再次突袭。
victory-oaths = 在营地立下誓言，可以提高挑战。
victory-onward = 回到营地
