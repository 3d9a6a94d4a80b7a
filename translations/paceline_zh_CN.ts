<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>paceline::Actions</name>
    <message>
        <source>&amp;New experiment</source>
        <translation>新建实验(&amp;N)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>&amp;Presets</source>
        <translation>预设(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open experiment file or script…</source>
        <translation>打开实验文件或脚本(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save experiment file…</source>
        <translation>保存实验文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Import runs…</source>
        <translation>导入运行(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;TensorBoard folder…</source>
        <translation>导入 TensorBoard 文件夹(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Back up the history…</source>
        <translation>备份历史记录(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Hosts…</source>
        <translation>主机(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>St&amp;art</source>
        <translation>开始(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>复制(&amp;D)</translation>
    </message>
    <message>
        <source>Add runs to the stud&amp;y…</source>
        <translation>向研究添加运行(&amp;Y)…</translation>
    </message>
    <message>
        <source>Repeat e&amp;xactly</source>
        <translation>精确重复(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Branch from checkpoint…</source>
        <translation>从检查点创建分支(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Set the &amp;learning rate…</source>
        <translation>设置学习率(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Fetch weights and checkpoint</source>
        <translation>取回权重和检查点(&amp;F)</translation>
    </message>
    <message>
        <source>Pred&amp;ict</source>
        <translation>预测(&amp;I)</translation>
    </message>
    <message>
        <source>Export &amp;weights…</source>
        <translation>导出权重(&amp;W)…</translation>
    </message>
    <message>
        <source>Serve your &amp;own script…</source>
        <translation>为自己的脚本提供服务(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Name, tags and notes…</source>
        <translation>名称、标记和备注(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>归档(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete &amp;for ever…</source>
        <translation>永久删除(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;All runs</source>
        <translation>所有运行(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>N&amp;otify when a run ends</source>
        <translation>运行结束时通知(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Filter runs</source>
        <translation>筛选运行(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Option reference</source>
        <translation>选项参考(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Paceline</source>
        <translation>关于 Paceline(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 (&amp;Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Runs training experiments and shows them live.

Free software under the GNU General Public License, version 3. It uses Qt %1 and LibTorch. The built-in images are from Fashion-MNIST by Zalando SE (MIT licence).

Your runs are kept in %2.</source>
        <translation>运行训练实验并实时显示。

自由软件，采用 GNU 通用公共许可证第 3 版。使用了 Qt %1 和 LibTorch。内置图像来自 Zalando SE 的 Fashion-MNIST（MIT 许可证）。中文翻译由语言模型完成。

你的运行保存在 %2。</translation>
    </message>
    <message>
        <source>Nothing was fetched.</source>
        <translation>未取回任何内容。</translation>
    </message>
    <message>
        <source>Import runs</source>
        <translation>导入运行</translation>
    </message>
    <message>
        <source>Runs (*.paceline *.paceline.jsonl);;All files (*)</source>
        <translation>运行 (*.paceline *.paceline.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Import a TensorBoard folder</source>
        <translation>导入 TensorBoard 文件夹</translation>
    </message>
    <message>
        <source>Choose where to put the backup</source>
        <translation>选择备份的存放位置</translation>
    </message>
</context>
<context>
    <name>paceline::AxisChoice</name>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>纵轴</translation>
    </message>
</context>
<context>
    <name>paceline::Chart</name>
    <message>
        <source>Reset zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys pan, and 0 resets.</source>
        <translation>加号和减号缩放，方向键平移，0 重置。</translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation>图表选项</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>&amp;Log scale</source>
        <translation>对数坐标(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Curves</source>
        <translation>曲线(&amp;C)</translation>
    </message>
    <message>
        <source>S&amp;moothing</source>
        <translation>平滑(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;X axis</source>
        <translation>X 轴(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save figure…</source>
        <translation>保存插图(&amp;S)…</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, Shift+drag to select</source>
        <translation>滚动缩放，拖动平移，Shift+拖动框选</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评估次数</translation>
    </message>
</context>
<context>
    <name>paceline::ClassBalance</name>
    <message>
        <source>Rows in each class</source>
        <translation>各类别的样本数</translation>
    </message>
</context>
<context>
    <name>paceline::CodeView</name>
    <message>
        <source>What was run</source>
        <translation>所运行的内容</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>with uncommitted changes</source>
        <translation>含未提交的更改</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Parts of the code</source>
        <translation>代码的各部分</translation>
    </message>
    <message>
        <source>Uncommitted changes</source>
        <translation>未提交的更改</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
</context>
<context>
    <name>paceline::ColumnRoles</name>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>&amp;Label, to be predicted</source>
        <translation>标签，即要预测的列(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Client, whose row it is</source>
        <translation>客户端，即样本的归属(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Group, kept together in splits</source>
        <translation>分组，划分时不拆开(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ignored</source>
        <translation>忽略(&amp;I)</translation>
    </message>
    <message>
        <source>Read as c&amp;ategories</source>
        <translation>按类别读取(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keep as a feature</source>
        <translation>保留为特征(&amp;K)</translation>
    </message>
</context>
<context>
    <name>paceline::CopiedFilesCard</name>
    <message>
        <source>Files for the host</source>
        <translation>发往主机的文件</translation>
    </message>
</context>
<context>
    <name>paceline::CurvesView</name>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>Shows runs that differ only in their seed as their mean ± one standard deviation</source>
        <translation>将仅种子不同的运行显示为均值 ± 一个标准差</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>保存插图…</translation>
    </message>
    <message>
        <source>Fewer charts</source>
        <translation>收起图表</translation>
    </message>
    <message>
        <source>More charts (%1)</source>
        <translation>更多图表（%1）</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs are drawn. Choose others under Runs.</source>
        <translation>已绘制 %L2 次运行中的 %L1 次。可在“运行”中另选。</translation>
    </message>
    <message>
        <source>Seeds as bands</source>
        <translation>种子显示为色带</translation>
    </message>
</context>
<context>
    <name>paceline::DataCard</name>
    <message>
        <source>The first rows</source>
        <translation>前几个样本</translation>
    </message>
    <message>
        <source>Click a column to make it the label, or to ignore it.</source>
        <translation>点击某一列，可将其设为标签或忽略。</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>读取结果</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The model does not see this column.</source>
        <translation>模型不会看到此列。</translation>
    </message>
    <message>
        <source>Rows by the label&apos;s value</source>
        <translation>按标签值统计的样本数</translation>
    </message>
    <message>
        <source>Rows in the largest and the smallest classes</source>
        <translation>最大和最小类别的样本数</translation>
    </message>
    <message>
        <source>Rows in each class</source>
        <translation>各类别的样本数</translation>
    </message>
</context>
<context>
    <name>paceline::DataInspector</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
</context>
<context>
    <name>paceline::ExperimentForm</name>
    <message>
        <source>baseline</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>变体 %1</translation>
    </message>
    <message>
        <source>These variants have a value of their own: %1</source>
        <translation>以下变体有自己的值：%1</translation>
    </message>
    <message>
        <source>The name of this variant. What you change below holds for it alone.</source>
        <translation>此变体的名称。下方的更改只对它生效。</translation>
    </message>
</context>
<context>
    <name>paceline::ExportDialog</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The selection (%L1)</source>
        <translation>所选运行（%L1）</translation>
    </message>
    <message>
        <source>Everything (%L1)</source>
        <translation>全部（%L1）</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Long: a row for each point</source>
        <translation>长表：每个点一行</translation>
    </message>
    <message>
        <source>Wide: a row for each step, a column for each metric</source>
        <translation>宽表：每步一行，每个指标一列</translation>
    </message>
    <message>
        <source>Runs: a row for each run, with its settings and results</source>
        <translation>运行表：每次运行一行，含设置和结果</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Decimal commas and semicolons, for a spreadsheet that uses them</source>
        <translation>使用小数逗号和分号，适用于采用此格式的电子表格</translation>
    </message>
    <message>
        <source>TensorBoard event files</source>
        <translation>TensorBoard 事件文件</translation>
    </message>
    <message>
        <source>One run&apos;s rates, as a schedule to replay</source>
        <translation>单次运行的学习率，可作为调度重放</translation>
    </message>
    <message>
        <source>Whole runs with their weights, for another Paceline to import</source>
        <translation>含权重的完整运行，供另一个 Paceline 导入</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>paceline::FigureDialog</name>
    <message>
        <source>Save figure</source>
        <translation>保存插图</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y 轴</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The figure was not saved.</source>
        <translation>插图未保存。</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
    </message>
    <message>
        <source>A slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>保存到</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>%L1 × %L2 cm</source>
        <translation>%L1 × %L2 厘米</translation>
    </message>
    <message>
        <source>Marks and dashes, for print in grey</source>
        <translation>加标记和线型，便于灰度打印</translation>
    </message>
    <message>
        <source>Name colours and dashes apart</source>
        <translation>分别标注颜色和线型</translation>
    </message>
    <message>
        <source>With its data as CSV</source>
        <translation>附带 CSV 数据</translation>
    </message>
</context>
<context>
    <name>paceline::FormPage</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>新建实验</translation>
    </message>
    <message>
        <source>Equivalent command</source>
        <translation>等效命令</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Correct the marked values first.</source>
        <translation>请先更正标出的值。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Drop a script, data or an experiment file anywhere on the window.</source>
        <translation>将脚本、数据或实验文件拖放到窗口任意位置。</translation>
    </message>
    <message>
        <source>Add runs to “%1”</source>
        <translation>向“%1”添加运行</translation>
    </message>
    <message>
        <source>The experiment file could not be opened.</source>
        <translation>无法打开实验文件。</translation>
    </message>
    <message>
        <source>The experiment file was not saved.</source>
        <translation>实验文件未保存。</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>Experiment files (*.toml)</source>
        <translation>实验文件 (*.toml)</translation>
    </message>
</context>
<context>
    <name>paceline::HelpWindow</name>
    <message>
        <source>No section has all these words. The manual is in English.</source>
        <translation>没有同时包含这些词的章节。手册为英文。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Paceline manual</source>
        <translation>Paceline 手册（英文）</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>paceline::HostEditor</name>
    <message>
        <source>Submit runs to Slurm</source>
        <translation>将运行提交到 Slurm</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目标地址</translation>
    </message>
    <message>
        <source>user@machine, or a name in your ssh config</source>
        <translation>user@machine，或 ssh 配置中的名称</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The same as the destination</source>
        <translation>与目标地址相同</translation>
    </message>
    <message>
        <source>Folder there</source>
        <translation>远程文件夹</translation>
    </message>
    <message>
        <source>Before a script</source>
        <translation>脚本运行前</translation>
    </message>
    <message>
        <source>as in source ~/venv/bin/activate</source>
        <translation>例如 source ~/venv/bin/activate</translation>
    </message>
    <message>
        <source>For sbatch</source>
        <translation>sbatch 参数</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>as in 4:00:00</source>
        <translation>例如 4:00:00</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>GPUs a node</source>
        <translation>每节点 GPU 数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>paceline::HostsDialog</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Install Paceline</source>
        <translation>安装 Paceline</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Paceline signs in with your own ssh, and keeps no password.</source>
        <translation>Paceline 使用你自己的 ssh 登录，不保存密码。</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>新主机</translation>
    </message>
    <message>
        <source>Another machine…</source>
        <translation>其他机器…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>移除“%1”？</translation>
    </message>
    <message>
        <source>Nothing on the host is deleted. Runs that are at work there go on, but are no longer followed from here.</source>
        <translation>不会删除主机上的任何内容。那里进行中的运行会继续，但此处不再跟踪。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Add and test</source>
        <translation>添加并测试</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Ready for runs.</source>
        <translation>已就绪，可以运行。</translation>
    </message>
</context>
<context>
    <name>paceline::LogView</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>还没有日志。</translation>
    </message>
    <message>
        <source>The last %L1 of %L2 lines. “paceline log %3” prints them all.</source>
        <translation>共 %L2 行，显示最后 %L1 行。“paceline log %3”可输出全部。</translation>
    </message>
</context>
<context>
    <name>paceline::MainWindow</name>
    <message>
        <source>Leave the active runs running?</source>
        <translation>让进行中的运行继续吗？</translation>
    </message>
    <message>
        <source>They go on without the window, which picks them up when it opens again. Stopped runs can be resumed later.</source>
        <translation>关闭窗口后它们会继续，再次打开时会重新显示。停止的运行以后也可以继续。</translation>
    </message>
    <message>
        <source>Leave running</source>
        <translation>保持运行</translation>
    </message>
    <message>
        <source>Stop them</source>
        <translation>全部停止</translation>
    </message>
    <message>
        <source>Select the runs to compare, with Ctrl or Shift.</source>
        <translation>请按住 Ctrl 或 Shift 选择要比较的运行。</translation>
    </message>
</context>
<context>
    <name>paceline::NoticeBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Copying runs…</source>
        <translation>正在复制运行…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>paceline::OptionField</name>
    <message>
        <source>Back to the default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Try several values</source>
        <translation>尝试多个值</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Choose a file or folder</source>
        <translation>选择文件或文件夹</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>选择文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a f&amp;older…</source>
        <translation>选择文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>As in %1</source>
        <translation>例如 %1</translation>
    </message>
</context>
<context>
    <name>paceline::PageStack</name>
    <message>
        <source>The history cannot be opened</source>
        <translation>无法打开历史记录</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>打开实验</translation>
    </message>
    <message>
        <source>Experiment files and scripts (*.toml *.py);;All files (*)</source>
        <translation>实验文件和脚本 (*.toml *.py);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation>无法读取设置。</translation>
    </message>
    <message>
        <source>The run could not start.</source>
        <translation>无法启动运行。</translation>
    </message>
</context>
<context>
    <name>paceline::PageView</name>
    <message>
        <source>“%1” is missing. Install Paceline again to get the manual back.</source>
        <translation>缺少“%1”。请重新安装 Paceline 以恢复手册。</translation>
    </message>
</context>
<context>
    <name>paceline::ParallelChart</name>
    <message>
        <source>Parallel coordinates of the runs</source>
        <translation>运行的平行坐标图</translation>
    </message>
</context>
<context>
    <name>paceline::ParameterCard</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Try several values</source>
        <translation>尝试多个值</translation>
    </message>
    <message>
        <source>Remove this parameter</source>
        <translation>移除此参数</translation>
    </message>
    <message>
        <source>A number, a text, true or false.</source>
        <translation>数字、文本、true 或 false。</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>真或假</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Each fills its {NAME} in the command, and is in the script&apos;s paceline.config.</source>
        <translation>每个参数会填入命令中对应的 {NAME}，并出现在脚本的 paceline.config 中。</translation>
    </message>
    <message>
        <source>The Python file has them in server.params and client.params.</source>
        <translation>Python 文件可通过 server.params 和 client.params 读取它们。</translation>
    </message>
    <message>
        <source>It needs a name of at most %1 bytes.</source>
        <translation>需要一个不超过 %1 字节的名称。</translation>
    </message>
    <message>
        <source>Another parameter has this name.</source>
        <translation>已有参数使用此名称。</translation>
    </message>
</context>
<context>
    <name>paceline::PictureStrip</name>
    <message>
        <source>The image is not in the run&apos;s folder.</source>
        <translation>该图像不在运行的文件夹中。</translation>
    </message>
</context>
<context>
    <name>paceline::PlacementPicker</name>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rank 数</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>The number of MPI processes that share the run.</source>
        <translation>共同承担此运行的 MPI 进程数。</translation>
    </message>
    <message>
        <source>Further machines</source>
        <translation>其他机器</translation>
    </message>
    <message>
        <source>Further machines, as in node2, node3</source>
        <translation>其他机器，例如 node2, node3</translation>
    </message>
    <message>
        <source>They need the same program and data at the same paths, and a network that you trust.</source>
        <translation>它们须在相同路径下有相同的程序和数据，并处于你信任的网络中。</translation>
    </message>
    <message>
        <source>For sbatch, as in --mem=16G</source>
        <translation>sbatch 参数，例如 --mem=16G</translation>
    </message>
    <message>
        <source>Several machines…</source>
        <translation>多台机器…</translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation>主机…</translation>
    </message>
    <message>
        <source>For a folder that is there already, write host:/path.</source>
        <translation>若文件夹已在主机上，请写 host:/path。</translation>
    </message>
    <message>
        <source>Files are uploaded once. For data that is there, write host:/path.</source>
        <translation>文件只上传一次。数据已在主机上时，请写 host:/路径。</translation>
    </message>
    <message>
        <source>Several machines</source>
        <translation>多台机器</translation>
    </message>
    <message>
        <source>Each run of the study goes to the least busy of these.</source>
        <translation>研究的每次运行会分配给其中最空闲的一台。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>paceline::Plural</name>
    <message numerus="yes">
        <source>Read %1 rows with %Ln feature(s) and a number to predict.</source>
        <translation>
            <numerusform>已读取 %1 个样本，含 %Ln 个特征和一个待预测的数值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %1 rows with %Ln feature(s) and %2 classes.</source>
        <translation>
            <numerusform>已读取 %1 个样本，含 %Ln 个特征、%2 个类别。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The study&apos;s command has %Ln line(s). Point here to read it.</source>
        <translation>
            <numerusform>此研究的命令有 %Ln 行。将指针移到这里即可查看。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start %Ln run(s)</source>
        <translation>
            <numerusform>开始 %Ln 次运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start %Ln new run(s)</source>
        <translation>
            <numerusform>开始 %Ln 次新运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n 台机器</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Comparing %Ln run(s)</source>
        <translation>
            <numerusform>比较 %Ln 次运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s)</source>
        <translation>
            <numerusform>%n 个 rank</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) done</source>
        <translation>
            <numerusform>已完成 %1 / %n 次运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variant(s)</source>
        <translation>
            <numerusform>%Ln 个变体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln seed(s)</source>
        <translation>
            <numerusform>%Ln 个种子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s), %1 new</source>
        <translation>
            <numerusform>%Ln 次运行，其中 %1 次为新增</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) fetched</source>
        <translation>
            <numerusform>已取回 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tags of %Ln run(s)</source>
        <translation>
            <numerusform>%Ln 次运行的标记</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) archived</source>
        <translation>
            <numerusform>已归档 %Ln 次运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) moved to the bin</source>
        <translation>
            <numerusform>已将 %Ln 次运行移入回收站</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The points, checkpoints and weights of %Ln run(s) cannot be brought back.</source>
        <translation>
            <numerusform>这 %Ln 次运行的数据点、检查点和权重将无法恢复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n client(s), which is too few for %1 ranks.</source>
        <translation>
            <numerusform>只有 %n 个客户端，不够分给 %1 个 rank。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The data has %n client(s).</source>
        <translation>
            <numerusform>数据有 %n 个客户端。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the table has %1 columns.</source>
        <translation>
            <numerusform>该行有 %n 个单元格，但表格有 %1 列。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n dimension(s). Rows of features have 2, and images 3 or 4.</source>
        <translation>
            <numerusform>它有 %n 个维度。特征样本应为 2 维，图像为 3 或 4 维。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) at work on another machine will be listed here once ended; see “%1”.</source>
        <translation>
            <numerusform>另一台机器上的 %n 个运行结束后会列在这里；见“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) imported</source>
        <translation>
            <numerusform>已导入 %n 个运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host gets %n file(s), %1: the script and what git tracks in “%2”.</source>
        <translation>
            <numerusform>主机将收到 %n 个文件，共 %1：脚本以及 git 在“%2”中跟踪的文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host gets %n file(s), %1: the source files in “%2”.</source>
        <translation>
            <numerusform>主机将收到 %n 个文件，共 %1：“%2”中的源文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It does not get %n source file(s), such as “%1”.</source>
        <translation>
            <numerusform>有 %n 个源文件不会发送，例如“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln 个值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln 个样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scores are of the %Ln with a label.</source>
        <translation>
            <numerusform>得分基于其中有标签的 %Ln 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln are shown.</source>
        <translation>
            <numerusform>仅显示前 %Ln 个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>paceline::PredictView</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The rows to predict</source>
        <translation>要预测的样本</translation>
    </message>
    <message>
        <source>A file or a folder of rows to predict</source>
        <translation>包含待预测样本的文件或文件夹</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>选择文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a f&amp;older…</source>
        <translation>选择文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测结果</translation>
    </message>
    <message>
        <source>Final weights</source>
        <translation>最终权重</translation>
    </message>
    <message>
        <source>Best validated weights</source>
        <translation>验证得分最佳的权重</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>客户端 %1</translation>
    </message>
    <message>
        <source>Choose the rows to predict</source>
        <translation>选择要预测的样本</translation>
    </message>
    <message>
        <source>Choose a file, or drop one here, to see what the model makes of each row.
It needs the columns of the training data. With labels, it is scored too.</source>
        <translation>选择文件或将其拖到此处，即可查看模型对每个样本的预测。
文件需包含训练数据的各列。若带有标签，还会给出得分。</translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation>正在预测…</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Baseline accuracy</source>
        <translation>基线准确率</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Baseline RMSE</source>
        <translation>基线 RMSE</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
</context>
<context>
    <name>paceline::PredictionModel</name>
    <message>
        <source>Row</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>%1 (label)</source>
        <translation>%1（标签）</translation>
    </message>
    <message>
        <source>Predicted against true</source>
        <translation>预测值与真实值</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>完全准确</translation>
    </message>
</context>
<context>
    <name>paceline::PromptListener</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>It goes to ssh alone. Paceline does not keep it.</source>
        <translation>输入内容只会交给 ssh，Paceline 不会保存。</translation>
    </message>
    <message>
        <source>Trust this host?</source>
        <translation>信任此主机？</translation>
    </message>
    <message>
        <source>Go on only if this is the fingerprint that its administrator gives.</source>
        <translation>仅当此指纹与其管理员提供的一致时才继续。</translation>
    </message>
    <message>
        <source>ssh needs you</source>
        <translation>ssh 需要你的操作</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>信任并连接</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
</context>
<context>
    <name>paceline::ResultModel</name>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>已剪枝</translation>
    </message>
    <message>
        <source>%1, %2 pruned</source>
        <translation>%1，%2 个已剪枝</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
</context>
<context>
    <name>paceline::ResultsView</name>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Reached from below or above</source>
        <translation>从下方还是上方达到</translation>
    </message>
    <message>
        <source>The mean and standard deviation of the results</source>
        <translation>结果的均值和标准差</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>复制为</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>One run each.</source>
        <translation>每格一次运行。</translation>
    </message>
    <message>
        <source>The mean ± the standard deviation of %L1 runs.</source>
        <translation>%L1 次运行的均值 ± 标准差。</translation>
    </message>
    <message>
        <source>The mean ± the standard deviation, and in brackets the runs that have the result.</source>
        <translation>均值 ± 标准差，括号内是有该结果的运行数。</translation>
    </message>
    <message>
        <source>The best of each column is bold.</source>
        <translation>每列的最佳值以粗体显示。</translation>
    </message>
    <message>
        <source>The main results</source>
        <translation>主要结果</translation>
    </message>
    <message>
        <source>%1 to a target</source>
        <translation>达到目标所需的%1</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>表格未保存。</translation>
    </message>
</context>
<context>
    <name>paceline::RunHeader</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation>更改设置</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>paceline::RunList</name>
    <message>
        <source>Filter runs</source>
        <translation>筛选运行</translation>
    </message>
    <message>
        <source>Words and conditions, such as:</source>
        <translation>关键词和条件，例如：</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
</context>
<context>
    <name>paceline::RunPage</name>
    <message>
        <source>Views of the run</source>
        <translation>运行的视图</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>paceline::RunStore</name>
    <message>
        <source>The run could not start.</source>
        <translation>无法启动运行。</translation>
    </message>
    <message>
        <source>No runs were added.</source>
        <translation>未添加任何运行。</translation>
    </message>
    <message>
        <source>The run could not be resumed.</source>
        <translation>无法继续该运行。</translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation>无法读取设置。</translation>
    </message>
    <message>
        <source>The request did not reach the run.</source>
        <translation>请求未能送达该运行。</translation>
    </message>
</context>
<context>
    <name>paceline::RunsView</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>Drag along an axis to keep the runs in that range, on every tab. Click it to let go.</source>
        <translation>沿坐标轴拖动可筛选所有标签页中的运行，单击该轴可取消。</translation>
    </message>
</context>
<context>
    <name>paceline::SbatchField</name>
    <message>
        <source>Further arguments for sbatch</source>
        <translation>sbatch 的其他参数</translation>
    </message>
    <message>
        <source>as in --mem=16G --qos=long</source>
        <translation>例如 --mem=16G --qos=long</translation>
    </message>
    <message>
        <source>They are passed to sbatch as they are. One with a space in it goes in double quotes.</source>
        <translation>它们会原样传给 sbatch。含空格的参数请用双引号括起。</translation>
    </message>
</context>
<context>
    <name>paceline::SectionCard</name>
    <message>
        <source>Fewer options</source>
        <translation>收起选项</translation>
    </message>
    <message>
        <source>More options (%1)</source>
        <translation>更多选项（%1）</translation>
    </message>
</context>
<context>
    <name>paceline::SelectionCommands</name>
    <message>
        <source>The run could not be resumed.</source>
        <translation>无法继续该运行。</translation>
    </message>
    <message>
        <source>The rate was not set.</source>
        <translation>学习率未设置。</translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation>无法读取设置。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Delete for ever?</source>
        <translation>永久删除？</translation>
    </message>
    <message>
        <source>Delete for ever</source>
        <translation>永久删除</translation>
    </message>
    <message>
        <source>The runs could not be deleted.</source>
        <translation>无法删除这些运行。</translation>
    </message>
    <message>
        <source>A host still has data of deleted runs.</source>
        <translation>某台主机上仍有已删除运行的数据。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>paceline::ServiceDialog</name>
    <message>
        <source>Serve your own script</source>
        <translation>为自己的脚本提供服务</translation>
    </message>
    <message>
        <source>&amp;Lowest rate</source>
        <translation>最低学习率(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Highest rate</source>
        <translation>最高学习率(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>端口(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Ranks of an AutoLRS client</source>
        <translation>AutoLRS 客户端的 rank 数(&amp;R)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Paceline searches the learning rate for a training script on this computer, and shows each job as a run. AutoLRS clients work as they are. Any PyTorch loop needs these lines:</source>
        <translation>Paceline 为本机上的训练脚本搜索学习率，并把每个作业显示为一次运行。AutoLRS 客户端无需修改即可使用。任何 PyTorch 训练循环只需加入这几行：</translation>
    </message>
    <message>
        <source>Listening on port %1, also after this window closes. Stop ends its runs.</source>
        <translation>正在监听端口 %1，关闭此窗口后仍会继续。“停止”会结束其运行。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Not listening on this port.</source>
        <translation>未监听此端口。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>paceline::SettingView</name>
    <message>
        <source>%1 by %2</source>
        <translation>%1（按%2）</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Rows of the heat map</source>
        <translation>热图的行</translation>
    </message>
    <message>
        <source>These runs have the same settings.</source>
        <translation>这些运行的设置相同。</translation>
    </message>
    <message>
        <source>None of these runs has that result yet.</source>
        <translation>这些运行都还没有该结果。</translation>
    </message>
</context>
<context>
    <name>paceline::SettingsView</name>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation>数据指纹</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Open the run&apos;s folder</source>
        <translation>打开运行的文件夹</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>paceline::SpaceEditor</name>
    <message>
        <source>Option to tune</source>
        <translation>要调节的选项</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>刻度</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>As in sgd, adam</source>
        <translation>例如 sgd, adam</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Do not tune this option</source>
        <translation>不调节此选项</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>添加选项</translation>
    </message>
</context>
<context>
    <name>paceline::StageSelector</name>
    <message>
        <source>Previous stage</source>
        <translation>上一阶段</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Follow live</source>
        <translation>实时跟随</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
</context>
<context>
    <name>paceline::StartPage</name>
    <message>
        <source>Start an experiment</source>
        <translation>开始一个实验</translation>
    </message>
    <message>
        <source>Begin with one of these three, or with a preset below. You can also drop a file on the window.</source>
        <translation>从这三种方式之一或下方的预设开始。也可以把文件拖到窗口上。</translation>
    </message>
    <message>
        <source>Choose the data…</source>
        <translation>选择数据…</translation>
    </message>
    <message>
        <source>Choose the data for %1</source>
        <translation>为“%1”选择数据</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>开始“%1”</translation>
    </message>
    <message>
        <source>Customise…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Customise %1</source>
        <translation>自定义“%1”</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>Train on a table, images or text of your own. The form shows what was read before anything starts.</source>
        <translation>用你自己的表格、图像或文本训练。开始之前，表单会显示读到的内容。</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Your script</source>
        <translation>你的脚本</translation>
    </message>
    <message>
        <source>Run your Python script as it is. Paceline charts the numbers that it prints, and sweeps its parameters.</source>
        <translation>原样运行你的 Python 脚本。Paceline 会把它打印的数字绘成图表，并扫描它的参数。</translation>
    </message>
    <message>
        <source>Choose a script…</source>
        <translation>选择脚本…</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translation>Python 脚本 (*.py)</translation>
    </message>
</context>
<context>
    <name>paceline::StatusBar</name>
    <message>
        <source>Serving the rate search on port %1</source>
        <translation>正在端口 %1 上提供学习率搜索服务</translation>
    </message>
</context>
<context>
    <name>paceline::StudyBanner</name>
    <message>
        <source>One seed fewer</source>
        <translation>减少一个种子</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>添加变体</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>移除此变体</translation>
    </message>
    <message>
        <source>Drop the study</source>
        <translation>取消研究</translation>
    </message>
    <message>
        <source>Tuned: %1</source>
        <translation>调节：%1</translation>
    </message>
    <message>
        <source>Any field can take several values: click the button to its right.</source>
        <translation>任何字段都可以取多个值：单击其右侧的按钮。</translation>
    </message>
    <message>
        <source>A named set of changes to the settings</source>
        <translation>一组有名称的设置更改</translation>
    </message>
    <message>
        <source>Leaves one run, with the first of the values</source>
        <translation>只保留一个运行，各取第一个值</translation>
    </message>
    <message>
        <source>The variant that the form edits</source>
        <translation>表单正在编辑的变体</translation>
    </message>
    <message>
        <source>One seed more</source>
        <translation>增加一个种子</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>所有变体</translation>
    </message>
</context>
<context>
    <name>paceline::StudyPage</name>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Dashes or panels</source>
        <translation>线型或分图</translation>
    </message>
    <message>
        <source>The setting that takes the dashes or panels</source>
        <translation>用线型或分图区分的设置</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>By setting</source>
        <translation>按设置</translation>
    </message>
    <message>
        <source>Opens the study in the form, for more seeds, values or variants. Only what is new runs.</source>
        <translation>在表单中打开研究，以添加种子、取值或变体。只运行新增的部分。</translation>
    </message>
    <message>
        <source>Shows all runs again</source>
        <translation>重新显示所有运行</translation>
    </message>
    <message>
        <source>Views of the runs</source>
        <translation>这些运行的视图</translation>
    </message>
    <message>
        <source>Each variant</source>
        <translation>每个变体</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>线型</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>分图</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L2 次运行中的 %L1 次</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message>
        <source>They have the same settings.</source>
        <translation>它们的设置相同。</translation>
    </message>
    <message>
        <source>They differ in %1.</source>
        <translation>它们的不同之处：%1。</translation>
    </message>
    <message>
        <source>Add runs…</source>
        <translation>添加运行…</translation>
    </message>
</context>
<context>
    <name>paceline::TablePage</name>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Which runs to show</source>
        <translation>要显示的运行</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Filter by words or conditions, such as test_accuracy &gt; 0.88</source>
        <translation>按关键词或条件筛选，例如 test_accuracy &gt; 0.88</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>列…</translation>
    </message>
    <message>
        <source>There are no runs here.</source>
        <translation>这里没有运行。</translation>
    </message>
    <message>
        <source>Archived runs are kept here, out of the way.</source>
        <translation>归档的运行存放在这里，不占用列表。</translation>
    </message>
    <message>
        <source>Deleted runs stay here for %1 days.</source>
        <translation>删除的运行会在这里保留 %1 天。</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>已选 %L1 个</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>占用磁盘 %1</translation>
    </message>
    <message>
        <source>%1 of %2 on disk</source>
        <translation>占用磁盘 %1，共 %2</translation>
    </message>
</context>
<context>
    <name>paceline::Text</name>
    <message>
        <source>There is no display to open the window on. “paceline run quickstart” needs none.</source>
        <translation>没有可用于打开窗口的显示器。“paceline run quickstart”不需要显示器。</translation>
    </message>
    <message>
        <source>An experiment file, a script or data to open.</source>
        <translation>要打开的实验文件、脚本或数据。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>All steps computed</source>
        <translation>计算的总步数</translation>
    </message>
    <message>
        <source>All rounds computed</source>
        <translation>计算的总轮数</translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation>时间（秒）</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>已发送字节数</translation>
    </message>
    <message>
        <source>Simulated seconds</source>
        <translation>模拟秒数</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of these.</source>
        <translation>“%1”可能表示 %2 或 %3。请输入其中之一。</translation>
    </message>
    <message>
        <source>stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>pausing</source>
        <translation>正在暂停</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>in the bin</source>
        <translation>在回收站中</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>repeat of #%1</source>
        <translation>#%1 的重复</translation>
    </message>
    <message>
        <source>branch of #%1</source>
        <translation>#%1 的分支</translation>
    </message>
    <message>
        <source>link lost</source>
        <translation>连接中断</translation>
    </message>
    <message>
        <source>%1 of the runs failed. Run %2 says:</source>
        <translation>有 %1 次运行失败。运行 %2 的信息：</translation>
    </message>
    <message>
        <source>%1, %2 pruned</source>
        <translation>%1，%2 个已剪枝</translation>
    </message>
    <message>
        <source>%1, %2 failed</source>
        <translation>%1，%2 次失败</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>没有匹配的运行。</translation>
    </message>
    <message>
        <source>Say what to write: --csv FILE, --tensorboard FOLDER, --schedule FILE or --bundle FILE.</source>
        <translation>请指明要写入的内容：--csv FILE、--tensorboard FOLDER、--schedule FILE 或 --bundle FILE。</translation>
    </message>
    <message>
        <source>“%1” is named twice. Give each format a file of its own.</source>
        <translation>“%1”被指定了两次。请为每种格式指定单独的文件。</translation>
    </message>
    <message>
        <source>Only --csv can write to standard output. Name a file.</source>
        <translation>只有 --csv 能写到标准输出。请指定一个文件。</translation>
    </message>
    <message>
        <source>Name either files, or a folder after --tensorboard.</source>
        <translation>请指定文件，或在 --tensorboard 后指定文件夹，二者择一。</translation>
    </message>
    <message>
        <source>Write runs to CSV or another format</source>
        <translation>将运行导出为 CSV 或其他格式</translation>
    </message>
    <message>
        <source>Words and conditions, such as “test_accuracy &gt; 0.88”</source>
        <translation>关键词和条件，例如“test_accuracy &gt; 0.88”</translation>
    </message>
    <message>
        <source>CSV with decimal commas and semicolons</source>
        <translation>CSV 使用小数逗号和分号</translation>
    </message>
    <message>
        <source>Write TensorBoard event files</source>
        <translation>写入 TensorBoard 事件文件</translation>
    </message>
    <message>
        <source>Write one run&apos;s rates, for schedule.file</source>
        <translation>写入一次运行的学习率，供 schedule.file 使用</translation>
    </message>
    <message>
        <source>Write whole runs, for “paceline import”</source>
        <translation>写入完整的运行，供“paceline import”使用</translation>
    </message>
    <message>
        <source>Add the runs of a bundle, or of a script</source>
        <translation>添加导出包或脚本中的运行</translation>
    </message>
    <message>
        <source>A file that export --bundle or the Python package wrote</source>
        <translation>由 export --bundle 或 Python 包写出的文件</translation>
    </message>
    <message>
        <source>Make a run of each folder of event files in it</source>
        <translation>将其中每个含事件文件的文件夹变为一个运行</translation>
    </message>
    <message>
        <source>Copy the history and the runs&apos; files, also while runs are active</source>
        <translation>复制历史记录和各运行的文件，有运行进行时也可以</translation>
    </message>
    <message>
        <source>A new folder; set PACELINE_HOME to it to use the copy</source>
        <translation>一个新文件夹；将 PACELINE_HOME 指向它即可使用该副本</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>用半角逗号分隔</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Set the learning rate</source>
        <translation>设置学习率</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>It takes the place of the schedule or the search for the rest of the run. The history records it, and a repeat replays it.</source>
        <translation>它将在运行的剩余部分取代调度或搜索。历史记录会保存它，重复运行时也会重放。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Where is the data now?</source>
        <translation>数据现在在哪里？</translation>
    </message>
    <message>
        <source>“%1” is not here. The run goes on with the same data at another path.</source>
        <translation>找不到“%1”。该运行可以使用其他路径下的相同数据继续。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>%1, branch</source>
        <translation>%1（分支）</translation>
    </message>
    <message>
        <source>Branch from run %1</source>
        <translation>从运行 %1 创建分支</translation>
    </message>
    <message>
        <source>A new run goes on from this one&apos;s last checkpoint, with the settings below. The steps so far count towards its length.</source>
        <translation>新的运行将使用下方的设置，从此运行最近的检查点继续。已完成的步数计入其总长度。</translation>
    </message>
    <message>
        <source>Start the branch</source>
        <translation>开始分支</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Validation loss of the mean</source>
        <translation>平均权重的验证损失</translation>
    </message>
    <message>
        <source>Forecast loss</source>
        <translation>预测损失</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>验证损失</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation>测试 R²</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>测试 RMSE</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>验证准确率</translation>
    </message>
    <message>
        <source>“%1” is no target. Write one as “validation_accuracy &gt;= 80%” or “val/loss &lt;= 0.3”.</source>
        <translation>“%1”不是有效的目标。请写成“validation_accuracy &gt;= 80%”或“val/loss &lt;= 0.3”。</translation>
    </message>
    <message>
        <source>Rounds computed</source>
        <translation>计算的轮数</translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation>模拟时间</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通信量</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>%1 to target, %2 %3 %4</source>
        <translation>%2 %3 %4 所需的%1</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Mean test accuracy</source>
        <translation>平均测试准确率</translation>
    </message>
    <message>
        <source>Mean validation loss</source>
        <translation>平均验证损失</translation>
    </message>
    <message>
        <source>Number of the best client</source>
        <translation>最佳客户端的编号</translation>
    </message>
    <message>
        <source>Best client</source>
        <translation>最佳客户端</translation>
    </message>
    <message>
        <source>Test accuracy of the best models</source>
        <translation>最佳模型的测试准确率</translation>
    </message>
    <message>
        <source>Validation accuracy of the best models</source>
        <translation>最佳模型的验证准确率</translation>
    </message>
    <message>
        <source>Traffic of the best models</source>
        <translation>最佳模型的通信量</translation>
    </message>
    <message>
        <source>FENS traffic</source>
        <translation>FENS 通信量</translation>
    </message>
    <message>
        <source>Mean staleness</source>
        <translation>平均陈旧度</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>目标函数</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>最优值</translation>
    </message>
    <message>
        <source>Time spent on steps</source>
        <translation>训练步所用时间</translation>
    </message>
    <message>
        <source>Target reached</source>
        <translation>已达到目标</translation>
    </message>
    <message>
        <source>Above the optimum</source>
        <translation>与最优值之差</translation>
    </message>
    <message>
        <source>Time to target</source>
        <translation>达标用时</translation>
    </message>
    <message>
        <source>Steps kept</source>
        <translation>保留步数</translation>
    </message>
    <message>
        <source>Steps computed</source>
        <translation>计算步数</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>测试损失</translation>
    </message>
    <message>
        <source>There are no runs yet. Try “paceline run quickstart”.</source>
        <translation>还没有运行记录。试试“paceline run quickstart”。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>已剪枝</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>测试准确率</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Run %1 is in the bin. “paceline restore %1” brings it back.</source>
        <translation>运行 %1 在回收站中。可用“paceline restore %1”恢复。</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>标记：%1</translation>
    </message>
    <message>
        <source>Started %1 on %2 with Paceline %3.</source>
        <translation>于 %1 在 %2 上由 Paceline %3 启动。</translation>
    </message>
    <message>
        <source>Data fingerprint: %1</source>
        <translation>数据指纹：%1</translation>
    </message>
    <message>
        <source>--filter: %1</source>
        <translation>--filter：%1</translation>
    </message>
    <message>
        <source>These runs are damaged, in the copy too, so keep any earlier backup: %1.</source>
        <translation>以下运行已损坏（副本中也是如此），请保留较早的备份：%1。</translation>
    </message>
    <message>
        <source>Rows written to “%1”: %2</source>
        <translation>写入“%1”的行数：%2</translation>
    </message>
    <message>
        <source>Runs written to “%1”: %2</source>
        <translation>写入“%1”的运行数：%2</translation>
    </message>
    <message>
        <source>Training loss of trials</source>
        <translation>各试验的训练损失</translation>
    </message>
    <message>
        <source>Validation loss of trials</source>
        <translation>各试验的验证损失</translation>
    </message>
    <message>
        <source>Rates tried</source>
        <translation>尝试过的学习率</translation>
    </message>
    <message>
        <source>Scores of trials</source>
        <translation>各试验的得分</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>训练准确率</translation>
    </message>
    <message>
        <source>Best validation accuracy</source>
        <translation>最佳验证准确率</translation>
    </message>
    <message>
        <source>Validation balanced accuracy</source>
        <translation>验证平衡准确率</translation>
    </message>
    <message>
        <source>Test balanced accuracy</source>
        <translation>测试平衡准确率</translation>
    </message>
    <message>
        <source>Best validation balanced accuracy</source>
        <translation>最佳验证平衡准确率</translation>
    </message>
    <message>
        <source>Validation AUC</source>
        <translation>验证 AUC</translation>
    </message>
    <message>
        <source>Test AUC</source>
        <translation>测试 AUC</translation>
    </message>
    <message>
        <source>Best validation AUC</source>
        <translation>最佳验证 AUC</translation>
    </message>
    <message>
        <source>Validation R²</source>
        <translation>验证 R²</translation>
    </message>
    <message>
        <source>Best validation R²</source>
        <translation>最佳验证 R²</translation>
    </message>
    <message>
        <source>Validation RMSE</source>
        <translation>验证 RMSE</translation>
    </message>
    <message>
        <source>Validation MAE</source>
        <translation>验证 MAE</translation>
    </message>
    <message>
        <source>Test MAE</source>
        <translation>测试 MAE</translation>
    </message>
    <message>
        <source>Baseline accuracy</source>
        <translation>基线准确率</translation>
    </message>
    <message>
        <source>Baseline balanced accuracy</source>
        <translation>基线平衡准确率</translation>
    </message>
    <message>
        <source>Baseline AUC</source>
        <translation>基线 AUC</translation>
    </message>
    <message>
        <source>Baseline RMSE</source>
        <translation>基线 RMSE</translation>
    </message>
    <message>
        <source>Baseline MAE</source>
        <translation>基线 MAE</translation>
    </message>
    <message>
        <source>Step of the delivered model</source>
        <translation>交付模型所在的步</translation>
    </message>
    <message>
        <source>Step of the best weights</source>
        <translation>最佳权重所在的步</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rank 数</translation>
    </message>
    <message>
        <source>Checksum of the weights</source>
        <translation>权重的校验和</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation>处理器时间</translation>
    </message>
    <message>
        <source>Objective above the optimum</source>
        <translation>目标函数与最优值之差</translation>
    </message>
    <message>
        <source>Updates that counted</source>
        <translation>计入的更新数</translation>
    </message>
    <message>
        <source>Traffic from clients</source>
        <translation>上行通信量</translation>
    </message>
    <message>
        <source>Traffic to clients</source>
        <translation>下行通信量</translation>
    </message>
    <message>
        <source>Communication time</source>
        <translation>通信时间</translation>
    </message>
    <message>
        <source>Each client&apos;s loss</source>
        <translation>各客户端的损失</translation>
    </message>
    <message>
        <source>Each client&apos;s accuracy</source>
        <translation>各客户端的准确率</translation>
    </message>
    <message>
        <source>Loss of each client&apos;s local model on its validation rows</source>
        <translation>各客户端本地模型在其验证样本上的损失</translation>
    </message>
    <message>
        <source>Accuracy of each client&apos;s local model on its validation rows</source>
        <translation>各客户端本地模型在其验证样本上的准确率</translation>
    </message>
    <message>
        <source>Clients that missed the deadline</source>
        <translation>超过截止时间的客户端</translation>
    </message>
    <message>
        <source>Each update&apos;s staleness</source>
        <translation>各更新的陈旧度</translation>
    </message>
    <message>
        <source>Privacy spent, ε</source>
        <translation>已用隐私预算 ε</translation>
    </message>
    <message>
        <source>Rounds that ε counts</source>
        <translation>计入 ε 的轮数</translation>
    </message>
    <message>
        <source>Weight of the hostile clients</source>
        <translation>恶意客户端的权重</translation>
    </message>
    <message>
        <source>Mean client accuracy</source>
        <translation>客户端平均准确率</translation>
    </message>
    <message>
        <source>Worst client accuracy</source>
        <translation>最差客户端准确率</translation>
    </message>
    <message>
        <source>Spread of the clients&apos; accuracies</source>
        <translation>客户端准确率的离散程度</translation>
    </message>
    <message>
        <source>Personal accuracy</source>
        <translation>个性化准确率</translation>
    </message>
    <message>
        <source>The shared model&apos;s accuracy for each client</source>
        <translation>共享模型在各客户端的准确率</translation>
    </message>
    <message>
        <source>Each client&apos;s personal accuracy</source>
        <translation>各客户端的个性化准确率</translation>
    </message>
    <message>
        <source>Mean client RMSE</source>
        <translation>客户端平均 RMSE</translation>
    </message>
    <message>
        <source>Worst client RMSE</source>
        <translation>最差客户端 RMSE</translation>
    </message>
    <message>
        <source>Spread of the clients&apos; RMSEs</source>
        <translation>客户端 RMSE 的离散程度</translation>
    </message>
    <message>
        <source>Personal RMSE</source>
        <translation>个性化 RMSE</translation>
    </message>
    <message>
        <source>The shared model&apos;s RMSE for each client</source>
        <translation>共享模型在各客户端的 RMSE</translation>
    </message>
    <message>
        <source>Each client&apos;s personal RMSE</source>
        <translation>各客户端的个性化 RMSE</translation>
    </message>
    <message>
        <source>Test accuracy of each client&apos;s final model</source>
        <translation>各客户端最终模型的测试准确率</translation>
    </message>
    <message>
        <source>Test accuracy of each client&apos;s best model</source>
        <translation>各客户端最佳模型的测试准确率</translation>
    </message>
    <message>
        <source>Each client&apos;s weight</source>
        <translation>各客户端的权重</translation>
    </message>
    <message>
        <source>Each client&apos;s local steps</source>
        <translation>各客户端的本地步数</translation>
    </message>
    <message>
        <source>Tuned settings</source>
        <translation>调节后的设置</translation>
    </message>
    <message>
        <source>Validation loss of each trial alone</source>
        <translation>独自搜索时各试验的验证损失</translation>
    </message>
    <message>
        <source>Best validation loss alone</source>
        <translation>独自搜索的最佳验证损失</translation>
    </message>
    <message>
        <source>Validation loss of each trial with the others</source>
        <translation>协同搜索时各试验的验证损失</translation>
    </message>
    <message>
        <source>Best validation loss with the others</source>
        <translation>协同搜索的最佳验证损失</translation>
    </message>
    <message>
        <source>Clients that dropped out</source>
        <translation>掉线的客户端</translation>
    </message>
    <message>
        <source>Clients that were not finite</source>
        <translation>出现非有限值的客户端</translation>
    </message>
    <message>
        <source>Each worker&apos;s loss</source>
        <translation>各工作节点的损失</translation>
    </message>
    <message>
        <source>Each worker&apos;s speed</source>
        <translation>各工作节点的速度</translation>
    </message>
    <message>
        <source>Staleness of pushes</source>
        <translation>推送的陈旧度</translation>
    </message>
    <message>
        <source>Highest staleness</source>
        <translation>最大陈旧度</translation>
    </message>
    <message>
        <source>Steps of all workers</source>
        <translation>所有工作节点的步数</translation>
    </message>
    <message>
        <source>Failed workers</source>
        <translation>失败的工作节点</translation>
    </message>
    <message>
        <source>Pushed to each shard</source>
        <translation>推送到各分片的数据量</translation>
    </message>
    <message>
        <source>Pulled from each shard</source>
        <translation>从各分片拉取的数据量</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端数</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>Updates missed</source>
        <translation>错过的更新数</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Share of the true class</source>
        <translation>占真实类别的比例</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试样本数</translation>
    </message>
    <message>
        <source>Confusion matrix of the test rows</source>
        <translation>测试样本的混淆矩阵</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Test accuracy by class</source>
        <translation>各类别的测试准确率</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>From clients</source>
        <translation>上行</translation>
    </message>
    <message>
        <source>To clients</source>
        <translation>下行</translation>
    </message>
    <message>
        <source>Traffic of the kept rounds</source>
        <translation>保留轮次的通信量</translation>
    </message>
    <message>
        <source>Sent so far</source>
        <translation>累计发送</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <translation>掉线</translation>
    </message>
    <message>
        <source>Late or dropped out</source>
        <translation>超时或掉线</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>Each client&apos;s participation and weight</source>
        <translation>各客户端的参与情况和权重</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Spent, trials included</source>
        <translation>已用（含试验）</translation>
    </message>
    <message>
        <source>Expected traffic of the kept rounds</source>
        <translation>保留轮次的期望通信量</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>隐私</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>联邦</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信任</translation>
    </message>
    <message>
        <source>Stage %1, trial %2</source>
        <translation>阶段 %1，试验 %2</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>客户端 %1</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>试验 %1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Waiting for the first points…</source>
        <translation>正在等待第一批数据点…</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>没有任何记录。</translation>
    </message>
    <message>
        <source>Trial %1, rate %2</source>
        <translation>试验 %1，学习率 %2</translation>
    </message>
    <message>
        <source>cool-down</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Lowered to %1</source>
        <translation>降至 %1</translation>
    </message>
    <message>
        <source>Good enough</source>
        <translation>足够好</translation>
    </message>
    <message>
        <source>Chosen: the first rate that is good enough</source>
        <translation>选定：第一个足够好的学习率</translation>
    </message>
    <message>
        <source>Chosen: the highest rate that is good enough</source>
        <translation>选定：足够好的最高学习率</translation>
    </message>
    <message>
        <source>Kept path</source>
        <translation>保留的路径</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Delivered model</source>
        <translation>交付的模型</translation>
    </message>
    <message>
        <source>Learning rate and accuracy</source>
        <translation>学习率与准确率</translation>
    </message>
    <message>
        <source>Learning rate and R²</source>
        <translation>学习率与 R²</translation>
    </message>
    <message>
        <source>Chosen rate</source>
        <translation>选定的学习率</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>已尝试</translation>
    </message>
    <message>
        <source>Trials of stage %1, by rate</source>
        <translation>阶段 %1 的试验（按学习率）</translation>
    </message>
    <message>
        <source>Stage %1: the rate doubles</source>
        <translation>阶段 %1：学习率逐次翻倍</translation>
    </message>
    <message>
        <source>Forecast of trial %1</source>
        <translation>试验 %1 的外推</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>Scores of stage %1</source>
        <translation>阶段 %1 的得分</translation>
    </message>
    <message>
        <source>Each trial is scored when it ends.</source>
        <translation>每次试验结束时评分。</translation>
    </message>
    <message>
        <source>Model mean</source>
        <translation>模型均值</translation>
    </message>
    <message>
        <source>±2 deviations</source>
        <translation>±2 个标准差</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>选定：%1</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Rate search</source>
        <translation>学习率搜索</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>A compressed update is damaged, or was made for a model of another size.</source>
        <translation>压缩的更新已损坏，或属于另一种大小的模型。</translation>
    </message>
    <message>
        <source>There is not enough memory. Choose a smaller model or optimizer.batch_size.</source>
        <translation>内存不足。请减小模型或 optimizer.batch_size。</translation>
    </message>
    <message>
        <source>Unexpected error: %1</source>
        <translation>意外错误：%1</translation>
    </message>
    <message>
        <source>“%1” does not exist.</source>
        <translation>“%1”不存在。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>data.source: “%1” does not exist. Get the data from %2 and set data.source to your copy.</source>
        <translation>data.source：“%1”不存在。请从 %2 获取数据，并将 data.source 设为你的副本。</translation>
    </message>
    <message>
        <source>The grid varies %1, which does not apply with these settings, so the runs would be alike.</source>
        <translation>网格改变的 %1 在当前设置下不适用，因此各次运行将完全相同。</translation>
    </message>
    <message>
        <source>Choose a fixed schedule.kind.</source>
        <translation>请为 schedule.kind 选择固定调度。</translation>
    </message>
    <message>
        <source>In the study&apos;s run “%1”: %2</source>
        <translation>研究中的运行“%1”：%2</translation>
    </message>
    <message>
        <source>A study cannot vary %1.</source>
        <translation>研究不能改变 %1。</translation>
    </message>
    <message>
        <source>“%1” is not of the form KEY=VALUE, as in optimizer.lr=0.03.</source>
        <translation>“%1”不是 KEY=VALUE 的形式，例如 optimizer.lr=0.03。</translation>
    </message>
    <message>
        <source>Each variant of a study needs a name of its own, as in name = &quot;top-10&quot;.</source>
        <translation>研究的每个变体都需要自己的名称，例如 name = &quot;top-10&quot;。</translation>
    </message>
    <message>
        <source>The grid needs a list of values for %1, as in [1, 2].</source>
        <translation>网格需要 %1 的取值列表，例如 [1, 2]。</translation>
    </message>
    <message>
        <source>%1 is ignored: it does not apply with these settings.</source>
        <translation>已忽略 %1：它在当前设置下不适用。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Use straight quotes.</source>
        <translation>请使用半角直引号。</translation>
    </message>
    <message>
        <source>Put a path with backslashes in single quotes.</source>
        <translation>含反斜杠的路径请放在单引号中。</translation>
    </message>
    <message>
        <source>Write decimals with a point, and thousands with no separator.</source>
        <translation>小数请用小数点，千位不要加分隔符。</translation>
    </message>
    <message>
        <source>Put text in quotes, and write true and false in lower case.</source>
        <translation>文本请加引号，true 和 false 请用小写。</translation>
    </message>
    <message>
        <source>The preset “defaults” has every option at its default.</source>
        <translation>预设“defaults”的所有选项均为默认值。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 bytes.</source>
        <translation>该行超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>“%1” is not valid TOML (%2).</source>
        <translation>“%1”不是有效的 TOML（%2）。</translation>
    </message>
    <message>
        <source>%1 takes no date, time or table. Put text in quotes.</source>
        <translation>%1 不接受日期、时间或表。文本请加引号。</translation>
    </message>
    <message>
        <source>Begin each variant with [[study.variants]], in double brackets, and give it a name.</source>
        <translation>每个变体请以双方括号的 [[study.variants]] 开头，并为其命名。</translation>
    </message>
    <message>
        <source>The disk is full, so “%1” could not be written. Free some space and try again.</source>
        <translation>磁盘已满，无法写入“%1”。请释放空间后重试。</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation>无法使用“%1”：%2。</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>请检查路径。</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 KB.</source>
        <translation>“%1”超过了 %2 KB 的上限。</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 必须为%2，而不是“%3”。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a list of at most %1 numbers</source>
        <translation>最多含 %1 个数的列表</translation>
    </message>
    <message>
        <source>one number or [low, high]</source>
        <translation>一个数或 [下限, 上限]</translation>
    </message>
    <message>
        <source>%1 must be one line of at most %2 bytes, with no control characters.</source>
        <translation>%1 必须是不超过 %2 字节的单行文本，且不含控制字符。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>下列之一：%1</translation>
    </message>
    <message>
        <source>a text of at most %1 bytes</source>
        <translation>不超过 %1 字节的文本</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不小于 %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>不大于 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且%2</translation>
    </message>
    <message>
        <source>compression.k must be a whole number, or a fraction below 1.</source>
        <translation>compression.k 必须是整数，或小于 1 的比例。</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>How each update is shortened before it is sent.</source>
        <translation>每个更新在发送前如何压缩。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Top-k: the largest coordinates</source>
        <translation>Top-k：最大的坐标</translation>
    </message>
    <message>
        <source>Random-k: random coordinates</source>
        <translation>Random-k：随机坐标</translation>
    </message>
    <message>
        <source>QSGD: random rounding</source>
        <translation>QSGD：随机舍入</translation>
    </message>
    <message>
        <source>Coordinates sent</source>
        <translation>发送的坐标数</translation>
    </message>
    <message>
        <source>A count, or a fraction below 1. By default 10 for sparse-sgd, and otherwise 0.01.</source>
        <translation>个数，或小于 1 的比例。sparse-sgd 默认为 10，其他为 0.01。</translation>
    </message>
    <message>
        <source>Error memory</source>
        <translation>误差反馈</translation>
    </message>
    <message>
        <source>Each sender keeps what it did not send, and adds it to its next update.</source>
        <translation>每个发送方保留未发送的部分，并加到下一次更新中。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>量化级数</translation>
    </message>
    <message>
        <source>Each coordinate is rounded to one of this many steps up to the update&apos;s length.</source>
        <translation>在 0 到更新的范数之间分这么多级，每个坐标舍入到其中一级。</translation>
    </message>
    <message>
        <source>data.validation must be a whole number of rows, or a fraction below 1.</source>
        <translation>data.validation 必须是整数样本数，或小于 1 的比例。</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>A built-in name, or a file, folder or archive: CSV, Excel, Parquet, JSON, ARFF, LIBSVM, IDX, CIFAR, NumPy, images or text.</source>
        <translation>内置名称，或文件、文件夹、压缩包：CSV、Excel、Parquet、JSON、ARFF、LIBSVM、IDX、CIFAR、NumPy、图像或文本。</translation>
    </message>
    <message>
        <source>Fashion-MNIST sample (built in)</source>
        <translation>Fashion-MNIST 子集（内置）</translation>
    </message>
    <message>
        <source>Generated sparse rows (built in)</source>
        <translation>合成稀疏样本（内置）</translation>
    </message>
    <message>
        <source>Generated dense rows (built in)</source>
        <translation>合成稠密样本（内置）</translation>
    </message>
    <message>
        <source>Where to get the data</source>
        <translation>数据获取方式</translation>
    </message>
    <message>
        <source>An address or a hint, shown when data.source is missing.</source>
        <translation>网址或提示，在找不到 data.source 时显示。</translation>
    </message>
    <message>
        <source>Test data</source>
        <translation>测试数据</translation>
    </message>
    <message>
        <source>Rows for the final report only. With no test set, a tenth of the rows is split off, except by sparse-sgd.</source>
        <translation>仅用于最终报告的样本。若无测试集，则划出十分之一的样本（sparse-sgd 除外）。</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>data.validation is 0, but AutoLRS needs validation rows. Set it to 0.1, or choose another schedule.kind.</source>
        <translation>data.validation 为 0，但 AutoLRS 需要验证样本。请将其设为 0.1，或另选 schedule.kind。</translation>
    </message>
    <message>
        <source>Training script</source>
        <translation>训练脚本</translation>
    </message>
    <message>
        <source>Set by serve-autolrs: where the script runs that holds the data and the model.</source>
        <translation>由 serve-autolrs 设置：持有数据和模型的脚本在何处运行。</translation>
    </message>
    <message>
        <source>A table&apos;s column to predict, by name or by number from 1. By default, the one called label, target or class, or else the last.</source>
        <translation>表格中要预测的列，用列名或从 1 开始的序号指定。默认为名为 label、target 或 class 的列，否则为最后一列。</translation>
    </message>
    <message>
        <source>Ignored columns</source>
        <translation>忽略的列</translation>
    </message>
    <message>
        <source>Columns that the model must not see, with commas between them.</source>
        <translation>不让模型看到的列，用半角逗号分隔。</translation>
    </message>
    <message>
        <source>Client column</source>
        <translation>客户端列</translation>
    </message>
    <message>
        <source>The column that says whose each row is. The model never sees it.</source>
        <translation>标明每个样本归属的列。模型不会看到它。</translation>
    </message>
    <message>
        <source>Group column</source>
        <translation>分组列</translation>
    </message>
    <message>
        <source>Rows with the same value here, such as a patient&apos;s, stay on one side of each split. The model never sees it.</source>
        <translation>此列取值相同的样本（如同一位患者的样本）在每次划分时都留在同一侧。模型不会看到此列。</translation>
    </message>
    <message>
        <source>Validation rows</source>
        <translation>验证样本</translation>
    </message>
    <message>
        <source>Taken from the training rows: a count, or a fraction below 1.</source>
        <translation>取自训练样本：个数，或小于 1 的比例。</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Whether the labels are classes, or numbers to predict.</source>
        <translation>标签是类别，还是要预测的数值。</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>How to read a text file whose content leaves a doubt.</source>
        <translation>内容难以判断的文本文件应如何读取。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>LIBSVM</source>
        <translation>LIBSVM</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number from 1. By default, the first.</source>
        <translation>工作簿中的工作表，用名称或从 1 开始的编号指定。默认为第一个。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>That of a text file, if it is detected wrongly: a name such as utf-8, cp850, gbk or shift_jis.</source>
        <translation>文本文件的编码，检测有误时使用：如 utf-8、cp850、gbk 或 shift_jis。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>What stands between a table&apos;s cells.</source>
        <translation>表格单元格之间的字符。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数符号</translation>
    </message>
    <message>
        <source>Whether a table writes one and a half as 1.5 or as 1,5.</source>
        <translation>表格把一点五写作 1.5 还是 1,5。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Whether 01/02/2030 is in February or in January.</source>
        <translation>01/02/2030 是在二月还是一月。</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns.</source>
        <translation>表格的第一行是否为列名。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>有</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Marks of missing cells</source>
        <translation>缺失值记号</translation>
    </message>
    <message>
        <source>Besides empty cells, NA, null, ? and their like. For example: -999, unknown.</source>
        <translation>空单元格、NA、null、? 等之外的记号。例如：-999, unknown。</translation>
    </message>
    <message>
        <source>Not missing</source>
        <translation>不算缺失</translation>
    </message>
    <message>
        <source>Words such as NA or null that are a class or a category here.</source>
        <translation>NA、null 等在此表示类别的词。</translation>
    </message>
    <message>
        <source>Category columns</source>
        <translation>类别型列</translation>
    </message>
    <message>
        <source>Columns to encode as categories even if they hold numbers, such as postal codes.</source>
        <translation>即使内容是数字也按类别编码的列，例如邮政编码。</translation>
    </message>
    <message>
        <source>Kept columns</source>
        <translation>保留的列</translation>
    </message>
    <message>
        <source>Columns to use even if they look like identifiers.</source>
        <translation>即使看起来像标识符也要使用的列。</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>图像尺寸</translation>
    </message>
    <message>
        <source>Scales and crops a folder&apos;s images to squares of this side. By default, images of one size up to 256 stay as they are, and others become 64.</source>
        <translation>将文件夹中的图像缩放并裁剪为此边长的正方形。默认情况下，尺寸一致且不超过 256 的图像保持不变，其他变为 64。</translation>
    </message>
    <message>
        <source>Characters in a row</source>
        <translation>每个样本的字符数</translation>
    </message>
    <message>
        <source>Plain text is cut into rows of this length: the most that a model can look back.</source>
        <translation>纯文本按此长度切分为样本：即模型最多能回看的长度。</translation>
    </message>
    <message>
        <source>Edition of the rules</source>
        <translation>规则版本</translation>
    </message>
    <message>
        <source>By which the data is read and split. Runs that were started by version 0.1.0 keep 1.</source>
        <translation>读取和划分数据所依据的规则。由 0.1.0 版启动的运行保持为 1。</translation>
    </message>
    <message>
        <source>Positive classes</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Makes the data binary: these classes, with commas between them, against the rest.</source>
        <translation>将数据变为二分类：这些类别（用半角逗号分隔）对其余类别。</translation>
    </message>
    <message>
        <source>Negative classes</source>
        <translation>负类</translation>
    </message>
    <message>
        <source>The other side, if it is not all the rest. Rows of neither side are left out.</source>
        <translation>另一方（若不是其余全部类别）。不属于任何一方的样本将被排除。</translation>
    </message>
    <message>
        <source>Random crop</source>
        <translation>随机裁剪</translation>
    </message>
    <message>
        <source>Pads each training image by this many pixels and crops it back at a random place.</source>
        <translation>在每张训练图像四周填充这么多像素，再于随机位置裁回原尺寸。</translation>
    </message>
    <message>
        <source>Random flip</source>
        <translation>随机翻转</translation>
    </message>
    <message>
        <source>Mirrors half of the training images from left to right.</source>
        <translation>将一半训练图像左右翻转。</translation>
    </message>
    <message>
        <source>device must be auto, cpu, cuda or cuda:N, not “%1”.</source>
        <translation>device 必须是 auto、cpu、cuda 或 cuda:N，而不是“%1”。</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目标地址</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>There are no hosts yet. “paceline hosts add NAME” adds one.</source>
        <translation>还没有主机。可用“paceline hosts add NAME”添加。</translation>
    </message>
    <message>
        <source>Your ssh config also has: %1</source>
        <translation>你的 ssh 配置中还有：%1</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 已就绪。</translation>
    </message>
    <message>
        <source>“paceline hosts install %1” copies this one there.</source>
        <translation>“paceline hosts install %1”可将本程序复制过去。</translation>
    </message>
    <message>
        <source>--folder, --setup and Slurm&apos;s options go with “paceline hosts add”.</source>
        <translation>--folder、--setup 和 Slurm 的选项需与“paceline hosts add”一起使用。</translation>
    </message>
    <message>
        <source>--list-files shows them.</source>
        <translation>--list-files 可列出这些文件。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>not copied</source>
        <translation>不复制</translation>
    </message>
    <message>
        <source>A host gets no code of yours for this experiment.</source>
        <translation>此实验不会向主机发送您的代码。</translation>
    </message>
    <message>
        <source>add NAME [DESTINATION], test NAME, install NAME, remove NAME or erase</source>
        <translation>add NAME [DESTINATION]、test NAME、install NAME、remove NAME 或 erase</translation>
    </message>
    <message>
        <source>“paceline hosts test %1” tries it.</source>
        <translation>可用“paceline hosts test %1”测试。</translation>
    </message>
    <message>
        <source>Its runs are no longer followed from here.</source>
        <translation>此处不再跟踪它上面的运行。</translation>
    </message>
    <message>
        <source>What it still has of deleted runs stays there.</source>
        <translation>其上残留的已删除运行的数据将继续保留。</translation>
    </message>
    <message>
        <source>Use “paceline hosts”, or add to it one of: add NAME [DESTINATION], test NAME, install NAME, remove NAME, erase.</source>
        <translation>请使用“paceline hosts”，或在其后加上以下之一：add NAME [DESTINATION]、test NAME、install NAME、remove NAME、erase。</translation>
    </message>
    <message>
        <source>Run %1 has saved nothing yet.</source>
        <translation>运行 %1 尚未保存任何内容。</translation>
    </message>
    <message>
        <source>List, add, test and set up the machines to run on</source>
        <translation>列出、添加、测试和配置用于运行的机器</translation>
    </message>
    <message>
        <source>Paceline&apos;s folder on the host</source>
        <translation>主机上的 Paceline 文件夹</translation>
    </message>
    <message>
        <source>A line for bash that comes before each script on the host</source>
        <translation>在主机上每个脚本之前执行的一行 bash 命令</translation>
    </message>
    <message>
        <source>The archive to install, instead of this program</source>
        <translation>要安装的压缩包，用以代替本程序</translation>
    </message>
    <message>
        <source>Copy a remote run&apos;s weights and checkpoint here</source>
        <translation>将远程运行的权重和检查点复制到本机</translation>
    </message>
    <message>
        <source>What the run is called in the history.</source>
        <translation>该运行在历史记录中的名称。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The kind of experiment.</source>
        <translation>实验的类型。</translation>
    </message>
    <message>
        <source>Train one model</source>
        <translation>训练单个模型</translation>
    </message>
    <message>
        <source>Federated training</source>
        <translation>联邦训练</translation>
    </message>
    <message>
        <source>The rate search finds the clients&apos; rate in the first rounds.</source>
        <translation>学习率搜索在最初几轮中找到客户端的学习率。</translation>
    </message>
    <message>
        <source>One-shot ensemble</source>
        <translation>单轮集成</translation>
    </message>
    <message>
        <source>Sparsified SGD</source>
        <translation>稀疏化 SGD</translation>
    </message>
    <message>
        <source>Federated tuning</source>
        <translation>联邦调参</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides every random draw. The same settings and seed give the same weights.</source>
        <translation>决定所有随机抽样。相同的设置和种子得到相同的权重。</translation>
    </message>
    <message>
        <source>Processor threads to train on. By default one for sparse-sgd or a single linear model, MLP or LeNet, and otherwise one a core, up to 8.</source>
        <translation>用于训练的处理器线程数。sparse-sgd 或单个线性模型、MLP、LeNet 默认为 1，其他为每核一个，最多 8 个。</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1，种子 %2</translation>
    </message>
    <message>
        <source>%1 by traffic</source>
        <translation>%1（按通信量）</translation>
    </message>
    <message>
        <source>These runs have no curves to compare.</source>
        <translation>这些运行没有可比较的曲线。</translation>
    </message>
    <message>
        <source>Mean test accuracy by rule</source>
        <translation>各规则的平均测试准确率</translation>
    </message>
    <message>
        <source>Each rule&apos;s accuracy against its traffic</source>
        <translation>各规则的准确率与通信量</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Speed-up by threads</source>
        <translation>各线程数的加速比</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Speed-up to the target</source>
        <translation>达标加速比</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>Objective by epoch</source>
        <translation>目标函数（按 epoch）</translation>
    </message>
    <message>
        <source>Objective by bytes</source>
        <translation>目标函数（按字节）</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N. auto takes a CUDA GPU if there is one.</source>
        <translation>auto、cpu、cuda 或 cuda:N。auto 会在有 CUDA GPU 时使用它。</translation>
    </message>
    <message>
        <source>Checkpoint interval</source>
        <translation>检查点间隔</translation>
    </message>
    <message>
        <source>Seconds between checkpoints: the most work that a crash can lose.</source>
        <translation>两个检查点之间的秒数：即崩溃时最多损失的工作量。</translation>
    </message>
    <message>
        <source>model.hidden may list at most %1 layers.</source>
        <translation>model.hidden 最多可列出 %1 层。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Client %1 alone</source>
        <translation>仅客户端 %1</translation>
    </message>
    <message>
        <source>Best single client</source>
        <translation>最佳单个客户端</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>加权</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Neural</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>FENS</source>
        <translation>FENS</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Test accuracy by rule</source>
        <translation>各规则的测试准确率</translation>
    </message>
    <message>
        <source>Final models</source>
        <translation>最终模型</translation>
    </message>
    <message>
        <source>Best models</source>
        <translation>最佳模型</translation>
    </message>
    <message>
        <source>Accuracy against traffic, final models</source>
        <translation>准确率与通信量（最终模型）</translation>
    </message>
    <message>
        <source>model.hidden must give each layer of an LSTM the same width, as in [128] or [256, 256].</source>
        <translation>model.hidden 中 LSTM 各层的宽度必须相同，例如 [128] 或 [256, 256]。</translation>
    </message>
    <message>
        <source>“%1” is no TorchScript file: it holds a state dict or a pickled model. Weights go in model.init. For model.file, torch.jit.script(model).save(&quot;model.pt&quot;) writes the network with them.</source>
        <translation>“%1”不是 TorchScript 文件，而是状态字典或 pickle 模型。权重请填入 model.init。对于 model.file，可用 torch.jit.script(model).save(&quot;model.pt&quot;) 写出带权重的网络。</translation>
    </message>
    <message>
        <source>model.file must name a TorchScript file. In Python, torch.jit.script(model).save(&quot;model.pt&quot;) writes one.</source>
        <translation>model.file 必须指向 TorchScript 文件。在 Python 中可用 torch.jit.script(model).save(&quot;model.pt&quot;) 生成。</translation>
    </message>
    <message>
        <source>The network. LeNet and the ResNets need images, and the LSTM plain text.</source>
        <translation>网络结构。LeNet 和 ResNet 需要图像，LSTM 需要纯文本。</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>多层感知机</translation>
    </message>
    <message>
        <source>LeNet</source>
        <translation>LeNet</translation>
    </message>
    <message>
        <source>ResNet-8</source>
        <translation>ResNet-8</translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation>ResNet-18</translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation>LSTM</translation>
    </message>
    <message>
        <source>Your own: TorchScript</source>
        <translation>自定义：TorchScript</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>The width of each hidden layer.</source>
        <translation>每个隐藏层的宽度。</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>Saved by torch.jit.script(model).save(). Such a file is a program that runs with your rights: use it only if you trust its author.</source>
        <translation>由 torch.jit.script(model).save() 保存。这类文件是以你的权限运行的程序：请仅在信任其作者时使用。</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>嵌入维度</translation>
    </message>
    <message>
        <source>The numbers that stand for each character.</source>
        <translation>表示每个字符的向量长度。</translation>
    </message>
    <message>
        <source>A safetensors file, such as an earlier run&apos;s, or a PyTorch state dict to start from. The inputs are standardised anew, from this run&apos;s training rows.</source>
        <translation>作为起点的 safetensors 文件（如先前运行的）或 PyTorch state dict。输入会根据本次运行的训练样本重新标准化。</translation>
    </message>
    <message>
        <source>Batch norm</source>
        <translation>批归一化</translation>
    </message>
    <message>
        <source>Normalises each hidden layer over the batch.</source>
        <translation>在批内对每个隐藏层做归一化。</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>初始权重</translation>
    </message>
    <message>
        <source>optimizer.nesterov needs optimizer.momentum above 0. Try 0.9.</source>
        <translation>optimizer.nesterov 要求 optimizer.momentum 大于 0。可试试 0.9。</translation>
    </message>
    <message>
        <source>A Schedule-Free optimiser averages its own steps, so it cannot work with a parameter server. Choose another optimizer.kind.</source>
        <translation>Schedule-Free 优化器会对自己的迭代取平均，因此不能与参数服务器一起使用。请选择其他 optimizer.kind。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Prodigy finds its rate along one long path of its own steps, which clients and workers do not have. Choose another optimizer.kind, and set schedule.kind to search.</source>
        <translation>Prodigy 沿着自身一长串的步来确定学习率，而客户端和工作节点没有这样的路径。请另选 optimizer.kind，并将 schedule.kind 设为 search。</translation>
    </message>
    <message>
        <source>How a gradient becomes a step. The Schedule-Free ones average their steps instead of lowering the rate. Prodigy estimates the size of its steps, which the rate multiplies.</source>
        <translation>梯度如何变成一步更新。Schedule-Free 优化器对各步取平均，而不是降低学习率。Prodigy 自行估计步长，再乘以学习率。</translation>
    </message>
    <message>
        <source>SGD</source>
        <translation>SGD</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>AdamW</source>
        <translation>AdamW</translation>
    </message>
    <message>
        <source>Adamax</source>
        <translation>Adamax</translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation>RMSProp</translation>
    </message>
    <message>
        <source>Adagrad</source>
        <translation>Adagrad</translation>
    </message>
    <message>
        <source>Adadelta</source>
        <translation>Adadelta</translation>
    </message>
    <message>
        <source>Prodigy</source>
        <translation>Prodigy</translation>
    </message>
    <message>
        <source>Schedule-Free SGD</source>
        <translation>Schedule-Free SGD</translation>
    </message>
    <message>
        <source>Schedule-Free AdamW</source>
        <translation>Schedule-Free AdamW</translation>
    </message>
    <message>
        <source>The top rate of a fixed schedule. Before a search, the rate at which warm-up ends.</source>
        <translation>固定调度的最高学习率。使用搜索时，为预热结束时的学习率。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Rows in one step.</source>
        <translation>每步使用的样本数。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>The share of the last step that carries into the next.</source>
        <translation>上一步延续到下一步的比例。</translation>
    </message>
    <message>
        <source>Nesterov momentum</source>
        <translation>Nesterov 动量</translation>
    </message>
    <message>
        <source>Looks ahead along the momentum before stepping.</source>
        <translation>更新前先沿动量方向前瞻。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Pulls the weights towards zero: through the gradient, or directly for AdamW and Prodigy.</source>
        <translation>把权重拉向零：通过梯度实现，AdamW 和 Prodigy 则直接衰减。</translation>
    </message>
    <message>
        <source>Gradient clipping</source>
        <translation>梯度裁剪</translation>
    </message>
    <message>
        <source>Scales the gradient down to this length when it is longer. 0 turns it off.</source>
        <translation>梯度范数超过此值时缩放到此值。0 表示关闭。</translation>
    </message>
    <message>
        <source>β₁</source>
        <translation>β₁</translation>
    </message>
    <message>
        <source>Decay of the running mean of the gradient. For Schedule-Free, how near to the average the gradient is taken.</source>
        <translation>梯度一阶矩的衰减率。对 Schedule-Free 而言，表示求梯度的位置离平均值有多近。</translation>
    </message>
    <message>
        <source>β₂</source>
        <translation>β₂</translation>
    </message>
    <message>
        <source>Decay of the running size of the gradient.</source>
        <translation>梯度幅度滑动估计的衰减率。</translation>
    </message>
    <message>
        <source>ρ</source>
        <translation>ρ</translation>
    </message>
    <message>
        <source>Decay of the running mean of the squared gradient.</source>
        <translation>梯度平方滑动平均的衰减率。</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Keeps the divisor away from zero.</source>
        <translation>使分母远离零。</translation>
    </message>
    <message>
        <source>schedule.warmup (%1) takes the whole run, which leaves nothing to search.</source>
        <translation>schedule.warmup（%1）占满了整个运行，没有可供搜索的部分。</translation>
    </message>
    <message>
        <source>schedule.min_lr (%1) is above schedule.max_lr (%2). Swap them, or raise schedule.max_lr.</source>
        <translation>schedule.min_lr（%1）大于 schedule.max_lr（%2）。请对调二者，或调高 schedule.max_lr。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>How the learning rate is set. A search finds it while training, so there is none to tune.</source>
        <translation>学习率如何确定。搜索会在训练中找到它，因此无需调参。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>AutoLRS as published</source>
        <translation>AutoLRS（论文版）</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Step drops</source>
        <translation>阶梯衰减</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Straight fall</source>
        <translation>线性下降</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>Schedule file</source>
        <translation>调度文件</translation>
    </message>
    <message>
        <source>A table of step and lr, such as a run&apos;s exported schedule. A rate holds until the next row.</source>
        <translation>含 step 和 lr 的表格，例如某次运行导出的调度。每个学习率保持到下一行为止。</translation>
    </message>
    <message>
        <source>Set schedule.file to the schedule to replay.</source>
        <translation>请将 schedule.file 设为要重放的调度。</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>Steps over which the rate first rises in a straight line to optimizer.lr.</source>
        <translation>学习率最初线性升至 optimizer.lr 所用的步数。</translation>
    </message>
    <message>
        <source>Steps between drops</source>
        <translation>衰减间隔步数</translation>
    </message>
    <message>
        <source>With 0, the rate drops at half and at three quarters of the run.</source>
        <translation>为 0 时，学习率在运行的一半和四分之三处衰减。</translation>
    </message>
    <message>
        <source>Drop factor</source>
        <translation>衰减系数</translation>
    </message>
    <message>
        <source>What each drop multiplies the rate by.</source>
        <translation>每次衰减时学习率所乘的系数。</translation>
    </message>
    <message>
        <source>Final rate</source>
        <translation>最终学习率</translation>
    </message>
    <message>
        <source>The rate at which the cosine ends.</source>
        <translation>余弦调度结束时的学习率。</translation>
    </message>
    <message>
        <source>Rates set by hand</source>
        <translation>手动设置的学习率</translation>
    </message>
    <message>
        <source>Rates that take over after so many computed steps, as in “500: 0.01, 900: 0.001”. Setting the rate of a running run adds to them.</source>
        <translation>在计算了指定步数后生效的学习率，例如“500: 0.01, 900: 0.001”。为进行中的运行设置学习率会追加到此处。</translation>
    </message>
    <message>
        <source>Lowest rate</source>
        <translation>最低学习率</translation>
    </message>
    <message>
        <source>The bottom of the range to search.</source>
        <translation>搜索范围的下限。</translation>
    </message>
    <message>
        <source>Highest rate</source>
        <translation>最高学习率</translation>
    </message>
    <message>
        <source>The top of the range to search.</source>
        <translation>搜索范围的上限。</translation>
    </message>
    <message>
        <source>First rate</source>
        <translation>起始学习率</translation>
    </message>
    <message>
        <source>Where the climb starts. By default, half of the optimiser&apos;s usual rate, or the warm-up&apos;s last.</source>
        <translation>爬升的起点。默认为优化器常用学习率的一半，或预热结束时的学习率。</translation>
    </message>
    <message>
        <source>Goes on from the end of the winning trial, instead of repeating its steps.</source>
        <translation>从获胜试验的终点继续，而不重复它的各步。</translation>
    </message>
    <message>
        <source>First stage</source>
        <translation>第一阶段</translation>
    </message>
    <message>
        <source>Steps in the first stage; each later one is twice as long. 0 fits the stages to the run.</source>
        <translation>第一阶段的步数；之后每个阶段长度加倍。0 表示按运行长度自动安排。</translation>
    </message>
    <message>
        <source>Growing stages</source>
        <translation>增长的阶段数</translation>
    </message>
    <message>
        <source>The stage at which the doubling ends. Fitted stages number this many, or fewer in a short run.</source>
        <translation>长度加倍到此阶段为止。自动安排时即为阶段总数，较短的运行会更少。</translation>
    </message>
    <message>
        <source>Trials in the first stage</source>
        <translation>第一阶段的试验数</translation>
    </message>
    <message>
        <source>Trials in later stages</source>
        <translation>后续阶段的试验数</translation>
    </message>
    <message>
        <source>Rates to try in each stage after the first.</source>
        <translation>第一阶段之后每个阶段尝试的学习率个数。</translation>
    </message>
    <message>
        <source>Trial length</source>
        <translation>试验长度</translation>
    </message>
    <message>
        <source>A trial is at least this many steps long, if the run has room for that.</source>
        <translation>只要运行足够长，一次试验至少有这么多步。</translation>
    </message>
    <message>
        <source>Shortest trial</source>
        <translation>最短试验</translation>
    </message>
    <message>
        <source>schedule.kind must be constant, step, cosine or linear for the method %1.</source>
        <translation>对于方法 %1，schedule.kind 必须是 constant、step、cosine 或 linear。</translation>
    </message>
    <message>
        <source>Rates to try at the start, anywhere in the range.</source>
        <translation>开始时尝试的学习率个数，可取范围内的任意值。</translation>
    </message>
    <message>
        <source>Keep the winning trial</source>
        <translation>保留获胜的试验</translation>
    </message>
    <message>
        <source>Cool-down</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>The last share of the run, over which the rate falls in a straight line to zero.</source>
        <translation>运行末尾的比例，学习率在此期间线性降至零。</translation>
    </message>
    <message>
        <source>The length of a trial as a share of its stage.</source>
        <translation>一次试验的长度，占其所在阶段的比例。</translation>
    </message>
    <message>
        <source>Exploration κ</source>
        <translation>探索系数 κ</translation>
    </message>
    <message>
        <source>The next trial minimises mean − κ × deviation. A larger κ explores more.</source>
        <translation>下一次试验取“均值 − κ × 标准差”的最小点。κ 越大，探索越多。</translation>
    </message>
    <message>
        <source>Stages on the training loss</source>
        <translation>使用训练损失的阶段数</translation>
    </message>
    <message>
        <source>Stages that forecast the training loss. Later ones forecast the validation loss.</source>
        <translation>外推训练损失的阶段数。之后的阶段外推验证损失。</translation>
    </message>
    <message>
        <source>Evaluations in a trial</source>
        <translation>每次试验的评估次数</translation>
    </message>
    <message>
        <source>Measurements of the validation loss that a forecast rests on.</source>
        <translation>一次外推所依据的验证损失测量次数。</translation>
    </message>
    <message>
        <source>Outlier share</source>
        <translation>离群值比例</translation>
    </message>
    <message>
        <source>The share of training losses that each pass may drop before a forecast.</source>
        <translation>外推前每一遍最多可剔除的训练损失比例。</translation>
    </message>
    <message>
        <source>Outlier passes</source>
        <translation>离群值剔除遍数</translation>
    </message>
    <message>
        <source>How often outliers are dropped from the training losses before a forecast.</source>
        <translation>外推前从训练损失中剔除离群值的次数。</translation>
    </message>
    <message>
        <source>Learning-rate schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Evaluation interval</source>
        <translation>评估间隔</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>The validation score that picks the best weights and stops a run early.</source>
        <translation>用于挑选最佳权重和早停的验证得分。</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>The steps that are kept, summed over any workers. The trials of a search come on top. A small table gets 100 passes over its rows, and at least 500 steps.</source>
        <translation>保留的步数，为所有工作节点之和。搜索的试验另计。小表格会遍历样本 100 遍，且至少 500 步。</translation>
    </message>
    <message>
        <source>Steps or rounds between measurements on the validation rows. By default, 50 in a run.</source>
        <translation>两次验证之间的步数或轮数。默认每次运行验证 50 次。</translation>
    </message>
    <message>
        <source>Area under the ROC curve</source>
        <translation>ROC 曲线下面积</translation>
    </message>
    <message>
        <source>Chart the test score</source>
        <translation>绘制测试得分</translation>
    </message>
    <message>
        <source>Also measures the test rows at each evaluation. Nothing is ever chosen by them.</source>
        <translation>每次评估时也测量测试样本。它们绝不用于任何选择。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>早停耐心值</translation>
    </message>
    <message>
        <source>Stops when the validation score has not risen for this many steps or rounds. 0 never does.</source>
        <translation>验证得分连续这么多步或轮没有提升时停止。0 表示从不。</translation>
    </message>
    <message>
        <source>Score floor</source>
        <translation>得分下限</translation>
    </message>
    <message>
        <source>Stops a run whose validation score has not reached this in time. 0 never does.</source>
        <translation>验证得分未按时达到此值则停止运行。0 表示从不。</translation>
    </message>
    <message>
        <source>Floor deadline</source>
        <translation>达到下限的期限</translation>
    </message>
    <message>
        <source>The step or round by which the floor must be reached. By default, a quarter of the run.</source>
        <translation>须在此步或此轮之前达到下限。默认为运行的四分之一。</translation>
    </message>
    <message>
        <source>Quickstart</source>
        <translation>快速入门</translation>
    </message>
    <message>
        <source>Train a network on real images and watch its learning rate being found.</source>
        <translation>在真实图像上训练一个网络，看它如何找到学习率。</translation>
    </message>
    <message>
        <source>Ten trials a stage, each forecast with an exponential curve, as in the paper.</source>
        <translation>与论文相同：每阶段十次试验，各用指数曲线外推。</translation>
    </message>
    <message>
        <source>A convolutional network with flipped images and a searched rate.</source>
        <translation>使用翻转图像和学习率搜索的卷积网络。</translation>
    </message>
    <message>
        <source>Cosine baseline</source>
        <translation>余弦基线</translation>
    </message>
    <message>
        <source>Federated and distributed</source>
        <translation>联邦与分布式</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>您自己的代码</translation>
    </message>
    <message>
        <source>Published studies, on your copy of the data</source>
        <translation>已发表的研究（使用你的数据副本）</translation>
    </message>
    <message>
        <source>The quickstart network on a fixed schedule, to compare the search with.</source>
        <translation>快速入门的网络配以固定调度，用来与搜索对比。</translation>
    </message>
    <message>
        <source>Search or sweep</source>
        <translation>搜索还是扫参</translation>
    </message>
    <message>
        <source>A study: one searched run beside a sweep of four cosine schedules.</source>
        <translation>研究：一次搜索运行，对比四种余弦调度的扫参。</translation>
    </message>
    <message>
        <source>Tune three options</source>
        <translation>调节三个选项</translation>
    </message>
    <message>
        <source>A study: the best rate, momentum and weight decay in 15 short runs.</source>
        <translation>研究：用 15 次短运行找出最佳学习率、动量和权重衰减。</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>一个脚本</translation>
    </message>
    <message>
        <source>A short Python program, run as it is. The numbers that it prints become charts.</source>
        <translation>原样运行一个简短的 Python 程序，它输出的数字会变成图表。</translation>
    </message>
    <message>
        <source>Ten clients with skewed labels train one LeNet by FedAvg.</source>
        <translation>十个标签倾斜的客户端用 FedAvg 训练一个 LeNet。</translation>
    </message>
    <message>
        <source>Federated rate search</source>
        <translation>联邦学习率搜索</translation>
    </message>
    <message>
        <source>Many devices</source>
        <translation>大量设备</translation>
    </message>
    <message>
        <source>A hundred clients, ten a round, with drop-outs and top-k compression.</source>
        <translation>一百个客户端，每轮十个，带掉线和 top-k 压缩。</translation>
    </message>
    <message>
        <source>Six algorithms</source>
        <translation>六种算法</translation>
    </message>
    <message>
        <source>A study: every federated algorithm on the same skewed clients.</source>
        <translation>研究：在同一组倾斜的客户端上比较所有联邦算法。</translation>
    </message>
    <message>
        <source>The price of privacy</source>
        <translation>隐私的代价</translation>
    </message>
    <message>
        <source>A study: 1,500 clients train privately, within four budgets of ε.</source>
        <translation>一项研究：1,500 个客户端在四种 ε 预算下进行隐私训练。</translation>
    </message>
    <message>
        <source>Attacks and defences</source>
        <translation>攻击与防御</translation>
    </message>
    <message>
        <source>A study: four attacks by a fifth of the clients, against the mean and four robust rules.</source>
        <translation>一项研究：五分之一的客户端发动四种攻击，对比均值与四种鲁棒规则。</translation>
    </message>
    <message>
        <source>A model for each client</source>
        <translation>每个客户端一个模型</translation>
    </message>
    <message>
        <source>A study: the shared model beside fine-tuning, FedPer and Ditto, on skewed clients.</source>
        <translation>一项研究：在数据偏斜的客户端上对比共享模型、微调、FedPer 和 Ditto。</translation>
    </message>
    <message>
        <source>Slow clients</source>
        <translation>慢速客户端</translation>
    </message>
    <message>
        <source>A study: waiting for all, a deadline and FedBuff, by a simulated clock.</source>
        <translation>一项研究：按模拟时钟对比等待全部、截止时间和 FedBuff。</translation>
    </message>
    <message>
        <source>Clients train alone once; six rules compete to combine their models.</source>
        <translation>各客户端独自训练一次；六种规则比拼如何组合它们的模型。</translation>
    </message>
    <message>
        <source>Four workers push to two shards with no barrier, while a tester evaluates.</source>
        <translation>四个工作节点异步推送到两个分片，同时由测试节点评估。</translation>
    </message>
    <message>
        <source>One worker of four is slow, and a bound on staleness holds the others back.</source>
        <translation>四个工作节点中有一个很慢，陈旧度上限使其他节点等待。</translation>
    </message>
    <message>
        <source>Elastic averaging</source>
        <translation>弹性平均</translation>
    </message>
    <message>
        <source>Workers explore on their own, and every few steps pull on a shared centre.</source>
        <translation>工作节点各自探索，每隔几步牵引一次共享中心。</translation>
    </message>
    <message>
        <source>Clients tune three settings together, sharing one vector each and no data.</source>
        <translation>客户端共同调节三项设置，各共享一个向量，不共享数据。</translation>
    </message>
    <message>
        <source>Federated tuning as published</source>
        <translation>联邦调参（论文版）</translation>
    </message>
    <message>
        <source>The same, with the sampler&apos;s settings from the paper&apos;s code.</source>
        <translation>同上，但采样器设置取自论文代码。</translation>
    </message>
    <message>
        <source>Logistic regression that sends 10 of 784 coordinates a step, and remembers the rest.</source>
        <translation>逻辑回归，每步只发送 784 个坐标中的 10 个，并记住其余部分。</translation>
    </message>
    <message>
        <source>Sparsity, on images</source>
        <translation>稀疏化（图像）</translation>
    </message>
    <message>
        <source>A study: top-k and random-k beside full SGD, with and without the shift.</source>
        <translation>研究：top-k、random-k 与完整 SGD 对比，含有无偏移两种情况。</translation>
    </message>
    <message>
        <source>Quantisation, on images</source>
        <translation>量化（图像）</translation>
    </message>
    <message>
        <source>A study: top-k and random-k beside QSGD, byte for byte.</source>
        <translation>研究：按字节数对比 top-k、random-k 与 QSGD。</translation>
    </message>
    <message>
        <source>Threads, on images</source>
        <translation>多线程（图像）</translation>
    </message>
    <message>
        <source>A study: the time to a target on one and two lock-free threads.</source>
        <translation>研究：一个和两个无锁线程达到目标值所需的时间。</translation>
    </message>
    <message>
        <source>Sparsity, on generated rows</source>
        <translation>稀疏化（合成数据）</translation>
    </message>
    <message>
        <source>The sparsity study on generated sparse data.</source>
        <translation>在合成稀疏数据上进行稀疏化研究。</translation>
    </message>
    <message>
        <source>Quantisation, on generated rows</source>
        <translation>量化（合成数据）</translation>
    </message>
    <message>
        <source>The quantisation study on generated sparse data.</source>
        <translation>在合成稀疏数据上进行量化研究。</translation>
    </message>
    <message>
        <source>Threads, on generated rows</source>
        <translation>多线程（合成数据）</translation>
    </message>
    <message>
        <source>The threads study on generated sparse data.</source>
        <translation>在合成稀疏数据上进行多线程研究。</translation>
    </message>
    <message>
        <source>epsilon: sparsity</source>
        <translation>epsilon：稀疏化</translation>
    </message>
    <message>
        <source>Ten variants on 400,000 dense rows.</source>
        <translation>在 400,000 个稠密样本上比较十个变体。</translation>
    </message>
    <message>
        <source>epsilon: quantisation</source>
        <translation>epsilon：量化</translation>
    </message>
    <message>
        <source>Seven variants on 400,000 dense rows.</source>
        <translation>在 400,000 个稠密样本上比较七个变体。</translation>
    </message>
    <message>
        <source>epsilon: threads</source>
        <translation>epsilon：多线程</translation>
    </message>
    <message>
        <source>Three variants on 1 to 24 threads, three times each.</source>
        <translation>三个变体，1 到 24 个线程，各重复三次。</translation>
    </message>
    <message>
        <source>RCV1: sparsity</source>
        <translation>RCV1：稀疏化</translation>
    </message>
    <message>
        <source>Nine variants on 677,399 sparse rows.</source>
        <translation>在 677,399 个稀疏样本上比较九个变体。</translation>
    </message>
    <message>
        <source>RCV1: quantisation</source>
        <translation>RCV1：量化</translation>
    </message>
    <message>
        <source>RCV1: threads</source>
        <translation>RCV1：多线程</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>Every option at its default: a base for --set.</source>
        <translation>所有选项均为默认值：可作为 --set 的基础。</translation>
    </message>
    <message>
        <source>“%1” is a folder, not an experiment file.</source>
        <translation>“%1”是文件夹，不是实验文件。</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a preset.</source>
        <translation>“%1”既不是文件也不是预设。</translation>
    </message>
    <message>
        <source>“paceline presets” lists the presets.</source>
        <translation>“paceline presets”可列出所有预设。</translation>
    </message>
    <message>
        <source>--format must be markdown, latex or csv, not “%1”.</source>
        <translation>--format 必须是 markdown、latex 或 csv，而不是“%1”。</translation>
    </message>
    <message>
        <source>%1: none of the finished runs has “%2”.</source>
        <translation>%1：已完成的运行都没有“%2”。</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>%1: “%2” is given twice.</source>
        <translation>%1：“%2”出现了两次。</translation>
    </message>
    <message>
        <source>Runs that are left out, as they lack the settings: %1</source>
        <translation>因缺少这些设置而略去的运行：%1</translation>
    </message>
    <message>
        <source>--target: none of the runs has points of “%1”.</source>
        <translation>--target：这些运行都没有“%1”的数据点。</translation>
    </message>
    <message>
        <source>With --target, --value must be one of %1, not “%2”.</source>
        <translation>使用 --target 时，--value 必须是 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>None of these runs has finished.</source>
        <translation>这些运行都尚未完成。</translation>
    </message>
    <message>
        <source>Runs that are left out, as they have not finished: %1</source>
        <translation>因尚未完成而略去的运行：%1</translation>
    </message>
    <message>
        <source>The runs also differ in %1, so the rows go by that too.</source>
        <translation>这些运行的 %1 也不同，因此各行也按它划分。</translation>
    </message>
    <message>
        <source>Runs that are left out, as they repeat another exactly: %1</source>
        <translation>因与其他运行完全重复而略去的运行：%1</translation>
    </message>
    <message>
        <source>Print the mean and standard deviation of results over seeds</source>
        <translation>输出结果在各种子上的均值和标准差</translation>
    </message>
    <message>
        <source>The runs; all if there are none</source>
        <translation>运行；不指定则为全部</translation>
    </message>
    <message>
        <source>Also every other run of their studies</source>
        <translation>同时包括其所在研究的其他所有运行</translation>
    </message>
    <message>
        <source>The setting of the rows; may be repeated</source>
        <translation>用作行的设置；可重复</translation>
    </message>
    <message>
        <source>The setting of the columns</source>
        <translation>用作列的设置</translation>
    </message>
    <message>
        <source>The result in the cells; may be repeated</source>
        <translation>单元格中的结果；可重复</translation>
    </message>
    <message>
        <source>Count steps, bytes or seconds until, say, “validation_accuracy &gt;= 80%”</source>
        <translation>统计达到目标（如“validation_accuracy &gt;= 80%”）所需的步数、字节数或秒数</translation>
    </message>
    <message>
        <source>markdown, latex or csv</source>
        <translation>markdown、latex 或 csv</translation>
    </message>
    <message>
        <source>“paceline options” lists the keys.</source>
        <translation>“paceline options”可列出所有键。</translation>
    </message>
    <message>
        <source>That table has the keys %1.</source>
        <translation>该表的键有 %1。</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>未知的键“%1”。</translation>
    </message>
    <message>
        <source>The checkpoint does not fit this run: “%1” has another size.</source>
        <translation>检查点与此运行不匹配：“%1”的大小不同。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Every row of “%1” has the same label, so there is nothing to learn.</source>
        <translation>“%1”中所有样本的标签都相同，没有可学的内容。</translation>
    </message>
    <message>
        <source>The method %1 cannot learn plain text.</source>
        <translation>方法 %1 无法学习纯文本。</translation>
    </message>
    <message>
        <source>The method %1 needs classes, but this is a regression. Choose another data.label, or set data.task to classification.</source>
        <translation>方法 %1 需要类别，但这是回归任务。请另选 data.label，或将 data.task 设为 classification。</translation>
    </message>
    <message>
        <source>There are too few rows to hold any out.</source>
        <translation>样本太少，无法留出任何样本。</translation>
    </message>
    <message>
        <source>The column “%1” has too few groups to hold one out. Choose another data.group.</source>
        <translation>列“%1”的分组太少，无法留出一组。请为 data.group 另选一列。</translation>
    </message>
    <message>
        <source>The clients&apos; rows never leave their ranks, so none can be split off for testing. Set data.test, or put a file called test into the folder.</source>
        <translation>客户端的样本不会离开其 rank，因此无法划出测试样本。请设置 data.test，或在文件夹中放入名为 test 的文件。</translation>
    </message>
    <message>
        <source>There is no test set, so a tenth of the rows (%1) was split off as one.</source>
        <translation>没有测试集，因此划出了十分之一的样本（%1 个）作为测试集。</translation>
    </message>
    <message>
        <source>The data brings its own validation rows, so data.validation takes none.</source>
        <translation>数据自带验证样本，因此 data.validation 不再划分。</translation>
    </message>
    <message>
        <source>The clients&apos; rows never leave their ranks, so data.validation cannot take any. Set it to 0, or put a file called validation into the folder.</source>
        <translation>客户端的样本不会离开其 rank，因此 data.validation 无法划分。请将其设为 0，或在文件夹中放入名为 validation 的文件。</translation>
    </message>
    <message>
        <source>data.validation takes %1 of the %2 training rows, which leaves none to train on. Try a fraction such as 0.1.</source>
        <translation>data.validation 要从 %2 个训练样本中取走 %1 个，没有剩余可供训练。可试试 0.1 这样的比例。</translation>
    </message>
    <message>
        <source>model.init was trained on this data, so only rows that it has not been trained on are held out, whatever the seed.</source>
        <translation>model.init 曾在此数据上训练，因此无论种子为何，只留出它未训练过的样本。</translation>
    </message>
    <message>
        <source>federated.partition is %1, but “%2” does not say whose its rows are. That takes a table with a client column, or a folder with a file for each client.</source>
        <translation>federated.partition 为 %1，但“%2”没有标明样本的归属。需要带客户端列的表格，或每个客户端一个文件的文件夹。</translation>
    </message>
    <message>
        <source>The client “%1” has no row to train on.</source>
        <translation>客户端“%1”没有可供训练的样本。</translation>
    </message>
    <message>
        <source>Clients with no training row are left out: %1.</source>
        <translation>已排除没有训练样本的客户端：%1。</translation>
    </message>
    <message>
        <source>The clients, numbered from 0, are %1.</source>
        <translation>客户端（从 0 开始编号）依次为 %1。</translation>
    </message>
    <message>
        <source>The client “%1” has fewer than %2 rows, so its model would give them away. Take it out of the folder, or lower federated.min_rows.</source>
        <translation>客户端“%1”的样本少于 %2 个，其模型会泄露这些样本。请将其移出文件夹，或调低 federated.min_rows。</translation>
    </message>
    <message>
        <source>Clients with fewer than federated.min_rows, %1, are left out, as their updates would give their rows away: %2.</source>
        <translation>样本数少于 federated.min_rows（%1）的客户端不参与，因为其更新会泄露样本：%2。</translation>
    </message>
    <message>
        <source>A client&apos;s numbers count as missing in a column where it has fewer than federated.min_rows, %1: %2.</source>
        <translation>若客户端在某列中的数值少于 federated.min_rows（%1）个，则视为缺失：%2。</translation>
    </message>
    <message>
        <source>A category counts as missing unless one client has it in as many rows as federated.min_rows, %1.</source>
        <translation>除非某个客户端中该类别的样本数达到 federated.min_rows（%1），否则该类别视为缺失。</translation>
    </message>
    <message>
        <source>This is not an IDX file.</source>
        <translation>这不是 IDX 文件。</translation>
    </message>
    <message>
        <source>The file is cut short in its header.</source>
        <translation>文件在文件头处被截断。</translation>
    </message>
    <message>
        <source>line %1: The header has %2 cells, but the row on line %3 has %4.</source>
        <translation>第 %1 行：表头有 %2 个单元格，但第 %3 行有 %4 个。</translation>
    </message>
    <message>
        <source>If numbers have decimal commas, save the file with semicolons.</source>
        <translation>如果数字使用小数逗号，请以分号分隔保存文件。</translation>
    </message>
    <message>
        <source>The lines above line %1 are skipped as a title.</source>
        <translation>第 %1 行之前的内容被当作标题跳过。</translation>
    </message>
    <message>
        <source>Line %1 is skipped as part of the header.</source>
        <translation>第 %1 行被当作表头的一部分跳过。</translation>
    </message>
    <message>
        <source>@attribute or @data must come here, not “%1”.</source>
        <translation>此处应为 @attribute 或 @data，而不是“%1”。</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>文件中没有样本。</translation>
    </message>
    <message>
        <source>The row has a weight, which Paceline cannot apply.</source>
        <translation>该样本带有权重，Paceline 无法使用。</translation>
    </message>
    <message>
        <source>A relational attribute has a table in each cell, which Paceline cannot learn.</source>
        <translation>关系型属性的每个单元格都是一张表，Paceline 无法学习。</translation>
    </message>
    <message>
        <source>“%1” is not the number of an attribute.</source>
        <translation>“%1”不是属性的编号。</translation>
    </message>
    <message>
        <source>There is no header, so the columns go by their numbers, from 1.</source>
        <translation>没有表头，因此各列以从 1 开始的序号命名。</translation>
    </message>
    <message>
        <source>The header claims %1 rows of %2 numbers; the limits are %3 and %4.</source>
        <translation>文件头声称有 %1 个样本、每个 %2 个数；上限分别为 %3 和 %4。</translation>
    </message>
    <message>
        <source>The file is cut short: its header promises %1 rows.</source>
        <translation>文件被截断：文件头声明有 %1 个样本。</translation>
    </message>
    <message>
        <source>The file is longer than the %1 rows of its header.</source>
        <translation>文件长于文件头声明的 %1 个样本。</translation>
    </message>
    <message>
        <source>Row %1 holds a number that is not finite.</source>
        <translation>第 %1 行含有非有限值。</translation>
    </message>
    <message>
        <source>This file holds labels. Name the file of images, or their folder.</source>
        <translation>此文件存放的是标签。请指定图像文件或其文件夹。</translation>
    </message>
    <message>
        <source>Colour images must be stored as rows × height × width × channels.</source>
        <translation>彩色图像必须按 样本 × 高 × 宽 × 通道 存储。</translation>
    </message>
    <message>
        <source>There is no label file beside it. The two must be named alike, as in train-images-idx3-ubyte and train-labels-idx1-ubyte.</source>
        <translation>旁边没有标签文件。两者的名称须对应，例如 train-images-idx3-ubyte 和 train-labels-idx1-ubyte。</translation>
    </message>
    <message>
        <source>It has %1 labels, but “%2” has %3 rows.</source>
        <translation>它有 %1 个标签，但“%2”有 %3 个样本。</translation>
    </message>
    <message>
        <source>A class has fewer than %1 rows on this rank, and no other rank names it, so its name would give their labels away. Put a row of each class into the test file, set data.task to regression, or lower federated.min_rows.</source>
        <translation>某个类别在此 rank 上的样本少于 %1 个，且其他 rank 都没有该类别，其名称会泄露这些样本的标签。请在测试文件中为每个类别放入一个样本，或将 data.task 设为 regression，或调低 federated.min_rows。</translation>
    </message>
    <message>
        <source>It has more than %1 different labels.</source>
        <translation>不同的标签超过了 %1 种。</translation>
    </message>
    <message>
        <source>These classes have one row each, so check their spelling: %1.</source>
        <translation>以下类别各只有一个样本，请检查拼写：%1。</translation>
    </message>
    <message>
        <source>The labels are whole numbers with %1 values, so they are taken as classes. data.task can make them a regression.</source>
        <translation>标签是有 %1 种取值的整数，因此视为类别。可用 data.task 改为回归。</translation>
    </message>
    <message>
        <source>The characters of a text are classes, so data.task cannot be regression.</source>
        <translation>文本的字符是类别，因此 data.task 不能是 regression。</translation>
    </message>
    <message>
        <source>A regression predicts numbers, but one label is “%1”.</source>
        <translation>回归预测的是数值，但有一个标签是“%1”。</translation>
    </message>
    <message>
        <source>The labels look like measurements, so this is a regression. data.task can make them classes.</source>
        <translation>标签看起来是测量值，因此按回归处理。可用 data.task 改为分类。</translation>
    </message>
    <message>
        <source>“%1” holds several data sets (%2). Name the files with data.source and data.test.</source>
        <translation>“%1”中有多个数据集（%2）。请用 data.source 和 data.test 指定文件。</translation>
    </message>
    <message>
        <source>It is packed by a method that Paceline lacks, such as Deflate64, which Windows takes for large files (%1). Unpack it yourself.</source>
        <translation>它使用了 Paceline 不支持的压缩方法，例如 Windows 对大文件采用的 Deflate64（%1）。请自行解压。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1). Fetch it again.</source>
        <translation>文件已损坏或被截断（%1）。请重新获取。</translation>
    </message>
    <message>
        <source>It is encrypted. Unpack it yourself, with its password.</source>
        <translation>它已加密。请用密码自行解压。</translation>
    </message>
    <message>
        <source>Each line must start with its label.</source>
        <translation>每行必须以标签开头。</translation>
    </message>
    <message>
        <source>A row has one label only, and decimals take a point.</source>
        <translation>每个样本只能有一个标签，小数请用小数点。</translation>
    </message>
    <message>
        <source>Start a comment or a title with #.</source>
        <translation>注释或标题请以 # 开头。</translation>
    </message>
    <message>
        <source>The label “%1” is not a number.</source>
        <translation>标签“%1”不是数字。</translation>
    </message>
    <message>
        <source>“%1” is not of the form index:value.</source>
        <translation>“%1”不是 索引:值 的形式。</translation>
    </message>
    <message>
        <source>The index of “%1” is above the limit of %2.</source>
        <translation>“%1”的索引超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>The value of “%1” is not a number between -3.4e38 and 3.4e38.</source>
        <translation>“%1”的值不是 -3.4e38 到 3.4e38 之间的数。</translation>
    </message>
    <message>
        <source>The index %1 appears twice.</source>
        <translation>索引 %1 出现了两次。</translation>
    </message>
    <message>
        <source>It has the index 0, but the features of the training rows count from 1.</source>
        <translation>其中有索引 0，但训练样本的特征从 1 开始编号。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns.</source>
        <translation>列数超过了 %1 列的上限。</translation>
    </message>
    <message>
        <source>Its %1 rows and %2 columns are nearly all empty. Remove what is not part of the table, or save sparse rows as LIBSVM.</source>
        <translation>它的 %1 行、%2 列几乎全为空。请删除不属于表格的内容，或将稀疏样本保存为 LIBSVM。</translation>
    </message>
    <message>
        <source>Cells are separated by semicolons.</source>
        <translation>单元格以分号分隔。</translation>
    </message>
    <message>
        <source>Cells are separated by tabs.</source>
        <translation>单元格以制表符分隔。</translation>
    </message>
    <message>
        <source>Cells are separated by spaces.</source>
        <translation>单元格以空格分隔。</translation>
    </message>
    <message>
        <source>Cells are separated by commas.</source>
        <translation>单元格以逗号分隔。</translation>
    </message>
    <message>
        <source>Cells are separated by “%1”.</source>
        <translation>单元格以“%1”分隔。</translation>
    </message>
    <message>
        <source>Row numbers and identifiers are left out, unless they are in data.keep: %1.</source>
        <translation>行号和标识符不会使用，除非列在 data.keep 中：%1。</translation>
    </message>
    <message>
        <source>Text columns with very many different values are left out, unless they are in data.categorical: %1.</source>
        <translation>取值过多的文本列已排除，除非列在 data.categorical 中：%1。</translation>
    </message>
    <message>
        <source>The unit “%1” is dropped from the column “%2”.</source>
        <translation>已从列“%2”中去掉单位“%1”。</translation>
    </message>
    <message>
        <source>Numbers have a decimal comma.</source>
        <translation>数字使用小数逗号。</translation>
    </message>
    <message>
        <source>line %1: “%2” could be %3 or %4. Set data.decimal to comma or point.</source>
        <translation>第 %1 行：“%2”可能是 %3，也可能是 %4。请将 data.decimal 设为 comma 或 point。</translation>
    </message>
    <message>
        <source>“%1” on line %2 is read as %3, not %4. data.decimal changes that.</source>
        <translation>第 %2 行的“%1”被读作 %3，而不是 %4。可用 data.decimal 更改。</translation>
    </message>
    <message>
        <source>line %1: The column “%2” holds dates, but “%3” is not one, or has its day and month the other way round. Correct it, add it to data.missing, or name the column in data.ignore.</source>
        <translation>第 %1 行：列“%2”是日期，但“%3”不是日期，或日与月的顺序相反。请更正它、将它加入 data.missing，或在 data.ignore 中指定该列。</translation>
    </message>
    <message>
        <source>line %1: In the column “%2”, “%3” has another unit than the training rows. Convert it.</source>
        <translation>第 %1 行：列“%2”中“%3”的单位与训练样本不同。请先换算。</translation>
    </message>
    <message>
        <source>“%1” on line %2 is read with the month first. data.dates changes that.</source>
        <translation>第 %2 行的“%1”按月在前读取。可用 data.dates 更改。</translation>
    </message>
    <message>
        <source>Dates and times are read as numbers of days: %1.</source>
        <translation>日期和时间按天数读取：%1。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 rows.</source>
        <translation>文件超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>Rows without a label or a client are left out: %1, the first on line %2.</source>
        <translation>已排除缺少标签或客户端的样本：共 %1 个，首个在第 %2 行。</translation>
    </message>
    <message>
        <source>Rows without a label are left out: %1, the first on line %2.</source>
        <translation>已排除缺少标签的样本：共 %1 个，首个在第 %2 行。</translation>
    </message>
    <message>
        <source>If “%1” is a class, add it to data.not_missing.</source>
        <translation>如果“%1”是一个类别，请将它加入 data.not_missing。</translation>
    </message>
    <message>
        <source>The column “%1” has a different value in most rows, so it can hardly be the label.</source>
        <translation>列“%1”在多数样本中取值各不相同，因此不太可能是标签。</translation>
    </message>
    <message>
        <source>The column “%1” holds dates, so it can hardly be the label.</source>
        <translation>列“%1”是日期，因此不太可能是标签。</translation>
    </message>
    <message>
        <source>The column “%1” numbers the rows, so it can hardly be the label.</source>
        <translation>列“%1”是样本编号，因此不太可能是标签。</translation>
    </message>
    <message>
        <source>The column “%1” is empty in most rows, so it can hardly be the label.</source>
        <translation>列“%1”在多数样本中为空，因此不太可能是标签。</translation>
    </message>
    <message>
        <source>Which is? Set data.label to one of %1.</source>
        <translation>哪一列才是？请将 data.label 设为以下之一：%1。</translation>
    </message>
    <message>
        <source>Labels that are spelt in several ways are one class: %1.</source>
        <translation>有多种写法的标签算作同一类别：%1。</translation>
    </message>
    <message>
        <source>line %1: The column “%2” holds numbers, but “%3” is not a number, or is too large. Correct it, add it to data.missing, or name the column in data.categorical or data.ignore.</source>
        <translation>第 %1 行：列“%2”是数值列，但“%3”不是数字或数值过大。请更正它、将其加入 data.missing，或把该列写入 data.categorical 或 data.ignore。</translation>
    </message>
    <message>
        <source>The column “%1” has more than %2 different values. Choose another %3.</source>
        <translation>列“%1”有超过 %2 个不同的值。请为 %3 另选一列。</translation>
    </message>
    <message>
        <source>The column “%1” has more than the limit of %2 categories.</source>
        <translation>列“%1”的类别数超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>No row has a label in the column “%1”.</source>
        <translation>列“%1”中没有任何标签。</translation>
    </message>
    <message>
        <source>No row of “%1” has a feature.</source>
        <translation>“%1”中所有样本都没有特征。</translation>
    </message>
    <message>
        <source>The features are numbered from %1 to %2.</source>
        <translation>特征编号从 %1 到 %2。</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>该行超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Put a cell that contains the separator in quotes.</source>
        <translation>含有分隔符的单元格请加引号。</translation>
    </message>
    <message>
        <source>Titles between the rows are skipped: %1, the first on line %2.</source>
        <translation>已跳过样本之间的标题：%1 处，第一处在第 %2 行。</translation>
    </message>
    <message>
        <source>Comments and repeated headers are skipped: %1, the first on line %2.</source>
        <translation>已跳过注释和重复的表头：%1 处，第一处在第 %2 行。</translation>
    </message>
    <message>
        <source>Is the line cut short?</source>
        <translation>该行是否被截断了？</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>此处的引号没有闭合。</translation>
    </message>
    <message>
        <source>The lines from line %1 on are skipped as a total or a footnote.</source>
        <translation>从第 %1 行起的内容被当作合计或脚注跳过。</translation>
    </message>
    <message>
        <source>These rows are generated, not real: random features, labelled by a hidden linear model with noise.</source>
        <translation>这些样本是合成的，并非真实数据：随机特征，由带噪声的隐含线性模型生成标签。</translation>
    </message>
    <message>
        <source>Rows with the same features as an earlier one stay on its side of each split: %1.</source>
        <translation>与先前样本特征相同的样本在每次划分时都与其留在同一侧：%1 个。</translation>
    </message>
    <message>
        <source>It reads CSV, Excel, Parquet, JSON, ARFF, LIBSVM, IDX, CIFAR, NumPy, folders of images and plain text.</source>
        <translation>它可以读取 CSV、Excel、Parquet、JSON、ARFF、LIBSVM、IDX、CIFAR、NumPy、图像文件夹和纯文本。</translation>
    </message>
    <message>
        <source>Save the table as CSV or Parquet.</source>
        <translation>请将表格保存为 CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>In Python, numpy.savez(&quot;data.npz&quot;, x=features, y=labels) writes a file that it reads. Of CIFAR, take the binary version.</source>
        <translation>在 Python 中可用 numpy.savez(&quot;data.npz&quot;, x=features, y=labels) 生成可读取的文件。CIFAR 请使用二进制版本。</translation>
    </message>
    <message>
        <source>For images, name the folder that has a folder for each class.</source>
        <translation>对于图像，请指定包含各类别子文件夹的文件夹。</translation>
    </message>
    <message>
        <source>“%1” is in no format that Paceline reads.</source>
        <translation>“%1”不是 Paceline 能读取的格式。</translation>
    </message>
    <message>
        <source>The text is read as %1. If its letters are garbled, set data.encoding.</source>
        <translation>文本按 %1 读取。若出现乱码，请设置 data.encoding。</translation>
    </message>
    <message>
        <source>“%1” has no labels, so it is left out. A finished run can predict them.</source>
        <translation>“%1”没有标签，因此不予使用。运行完成后可以预测这些标签。</translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation>“%1”是空的。</translation>
    </message>
    <message>
        <source>%1 is ignored: this format has no named columns.</source>
        <translation>已忽略 %1：此格式没有列名。</translation>
    </message>
    <message>
        <source>Folders and archives are nested more than %1 deep.</source>
        <translation>文件夹和压缩包的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>federated.partition is files, so data.source must be a folder with a file or a folder for each client.</source>
        <translation>federated.partition 为 files，因此 data.source 必须是文件夹，其中每个客户端一个文件或子文件夹。</translation>
    </message>
    <message>
        <source>The images are taken to have their channels first.</source>
        <translation>图像按通道在前的格式读取。</translation>
    </message>
    <message>
        <source>Its shape is %1, but there must be one label for each of %2 rows.</source>
        <translation>其形状为 %1，但 %2 个样本须各有一个标签。</translation>
    </message>
    <message>
        <source>Row %1 has several labels. A row has one, or is one-hot.</source>
        <translation>第 %1 行有多个标签。每个样本应只有一个标签，或为独热编码。</translation>
    </message>
    <message>
        <source>It has no labels. Name the arrays alike, as x_train and y_train, or give data.label the name of the labels&apos; array or the number of their column.</source>
        <translation>没有标签。请为数组取对应的名称，如 x_train 和 y_train，或在 data.label 中给出标签数组的名称或标签列的序号。</translation>
    </message>
    <message>
        <source>The labels of the array “%1” are in “%2”.</source>
        <translation>数组“%1”的标签在“%2”中。</translation>
    </message>
    <message>
        <source>The labels of the array “%1” are its column %2.</source>
        <translation>数组“%1”的标签是它的第 %2 列。</translation>
    </message>
    <message>
        <source>It is unclear which of its arrays (%1) are the rows and which the labels. Call them x and y, or name the labels with data.label.</source>
        <translation>无法判断其数组（%1）中哪个是样本、哪个是标签。请命名为 x 和 y，或用 data.label 指定标签。</translation>
    </message>
    <message>
        <source>The rows of “%1” have the shape %2, but the training rows have %3.</source>
        <translation>“%1”的样本形状为 %2，但训练样本为 %3。</translation>
    </message>
    <message>
        <source>The test rows have the class “%1”, which no training row has.</source>
        <translation>测试样本中有类别“%1”，但训练样本中没有。</translation>
    </message>
    <message>
        <source>No file can test a model of generated rows. Leave data.test out.</source>
        <translation>用合成样本训练的模型无法用文件测试。请去掉 data.test。</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” are named as held-out rows. Keep one of them in the folder.</source>
        <translation>“%1”和“%2”的名称都表示留出样本。请在文件夹中只保留其一。</translation>
    </message>
    <message>
        <source>“%1” holds no data file, and no folder of images.</source>
        <translation>“%1”中既没有数据文件，也没有图像文件夹。</translation>
    </message>
    <message>
        <source>These files or folders are not read: %1.</source>
        <translation>以下文件或文件夹未被读取：%1。</translation>
    </message>
    <message>
        <source>It has a folder of texts for each class, but Paceline does not classify texts. To learn them all as one plain text, set data.format to text.</source>
        <translation>它为每个类别各有一个文本文件夹，但 Paceline 不做文本分类。若要把它们当作一份纯文本来学习，请将 data.format 设为 text。</translation>
    </message>
    <message>
        <source>The test rows are from “%1”.</source>
        <translation>测试样本来自“%1”。</translation>
    </message>
    <message>
        <source>The validation rows are from “%1”.</source>
        <translation>验证样本来自“%1”。</translation>
    </message>
    <message>
        <source>Training rows are from “%1”, and test rows from “%2”.</source>
        <translation>训练样本来自“%1”，测试样本来自“%2”。</translation>
    </message>
    <message>
        <source>%1 names the class “%2”, but the classes are %3.</source>
        <translation>%1 指定了类别“%2”，但现有的类别是 %3。</translation>
    </message>
    <message>
        <source>The class “%1” is in both data.positive_classes and data.negative_classes.</source>
        <translation>类别“%1”同时出现在 data.positive_classes 和 data.negative_classes 中。</translation>
    </message>
    <message>
        <source>data.positive_classes and data.negative_classes must each leave a class to the other, but one of them names every class.</source>
        <translation>data.positive_classes 和 data.negative_classes 须各给对方留下至少一个类别，但其中一个列出了全部类别。</translation>
    </message>
    <message>
        <source>The classes were merged into two: positive (%1) and negative (%2).</source>
        <translation>类别已合并为两类：正类（%1）和负类（%2）。</translation>
    </message>
    <message>
        <source>%1 training rows of other classes were left out.</source>
        <translation>已排除 %1 个其他类别的训练样本。</translation>
    </message>
    <message>
        <source>“%1” is an input of run %2, by its %3. Write to another file.</source>
        <translation>“%1”是运行 %2 的输入（%3）。请写入其他文件。</translation>
    </message>
    <message>
        <source>“%1” would become a part of the data of run %2. Write to another folder.</source>
        <translation>“%1”会成为运行 %2 的数据的一部分。请写入其他文件夹。</translation>
    </message>
    <message>
        <source>“%1” is an experiment, a bundle or a database. Write to another file.</source>
        <translation>“%1”是实验文件、导出包或数据库。请写入其他文件。</translation>
    </message>
    <message>
        <source>“%1” is among Paceline&apos;s own files. Write to another place.</source>
        <translation>“%1”属于 Paceline 自己的文件。请写到其他位置。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Name a file in it.</source>
        <translation>“%1”是文件夹。请指定其中的一个文件。</translation>
    </message>
    <message>
        <source>“%1” is not a database. Move it away, or set PACELINE_HOME to another folder.</source>
        <translation>“%1”不是数据库。请将其移走，或将 PACELINE_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>“%1” is damaged. Restore it from a backup, or set PACELINE_HOME to another folder.</source>
        <translation>“%1”已损坏。请从备份恢复，或将 PACELINE_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>“%1” may only be read, so nothing in the history can change.</source>
        <translation>“%1”是只读的，因此无法更改历史记录。</translation>
    </message>
    <message>
        <source>Set PACELINE_HOME to another folder.</source>
        <translation>请将 PACELINE_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>its settings or results</source>
        <translation>其设置或结果</translation>
    </message>
    <message>
        <source>There is no run %1. “paceline list” shows the runs.</source>
        <translation>没有运行 %1。“paceline list”可列出所有运行。</translation>
    </message>
    <message>
        <source>Run %1 has finished, so there is nothing to resume.</source>
        <translation>运行 %1 已完成，无需继续。</translation>
    </message>
    <message>
        <source>Run %1 is already running.</source>
        <translation>运行 %1 已在进行中。</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>The run&apos;s process was killed or crashed. Resume the run to go on from its last checkpoint.</source>
        <translation>运行的进程被终止或已崩溃。继续该运行即可从最近的检查点接着训练。</translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline (history format %2; this version reads up to %3). Update Paceline to open it.</source>
        <translation>“%1”由更新版本的 Paceline 写入（历史记录格式 %2；本版本最高支持 %3）。请更新 Paceline 后再打开。</translation>
    </message>
    <message>
        <source>“%1” is not a Paceline history. Move it away, or set PACELINE_HOME to another folder.</source>
        <translation>“%1”不是 Paceline 的历史记录。请将其移走，或将 PACELINE_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>Paceline was upgraded while the run was queued. Resume its study.</source>
        <translation>该运行排队期间 Paceline 已升级。请继续其所属的研究。</translation>
    </message>
    <message>
        <source>The history holds damaged points.</source>
        <translation>历史记录中有损坏的数据点。</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cannot start “%1”: %2.</source>
        <translation>无法启动“%1”：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a run&apos;s number. “paceline list” shows the runs.</source>
        <translation>“%1”不是运行编号。“paceline list”可列出所有运行。</translation>
    </message>
    <message>
        <source>--layout must be long, wide or runs, not “%1”.</source>
        <translation>--layout 必须是 long、wide 或 runs，而不是“%1”。</translation>
    </message>
    <message>
        <source>Paceline runs training experiments and keeps their history.</source>
        <translation>Paceline 运行训练实验并保存其历史记录。</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>%1. Add --help to see how the command is used.</source>
        <translation>%1。加上 --help 可查看命令的用法。</translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation>输出一个 JSON 值</translation>
    </message>
    <message>
        <source>The run&apos;s number</source>
        <translation>运行的编号</translation>
    </message>
    <message>
        <source>Leave it running in the background</source>
        <translation>让它在后台运行</translation>
    </message>
    <message>
        <source>Run a run again, exactly</source>
        <translation>精确重复某次运行</translation>
    </message>
    <message>
        <source>Go on from a run&apos;s checkpoint with other settings, as a new run</source>
        <translation>从某次运行的检查点以其他设置继续，作为新的运行</translation>
    </message>
    <message>
        <source>Set the rate of a running run by hand</source>
        <translation>手动设置进行中运行的学习率</translation>
    </message>
    <message>
        <source>The rate from now on</source>
        <translation>此后使用的学习率</translation>
    </message>
    <message>
        <source>Also every other run of its study</source>
        <translation>同时作用于其研究中的所有其他运行</translation>
    </message>
    <message>
        <source>Run an experiment</source>
        <translation>运行实验</translation>
    </message>
    <message>
        <source>Change an option; may be repeated</source>
        <translation>更改一个选项；可重复使用</translation>
    </message>
    <message>
        <source>An experiment file or a preset; or, after all flags, -- and your own command</source>
        <translation>实验文件或预设；或在所有选项之后写 -- 和您自己的命令</translation>
    </message>
    <message>
        <source>Pause a run at a checkpoint</source>
        <translation>在检查点处暂停运行</translation>
    </message>
    <message>
        <source>Stop a run at a checkpoint</source>
        <translation>在检查点处停止运行</translation>
    </message>
    <message>
        <source>Go on with a paused, stopped or failed run</source>
        <translation>继续已暂停、已停止或失败的运行</translation>
    </message>
    <message>
        <source>Where a file of the run has moved to; may be repeated</source>
        <translation>运行的某个文件移到了何处；可重复</translation>
    </message>
    <message>
        <source>Give a run&apos;s study more seeds or values, and run what is new</source>
        <translation>为运行所在的研究添加种子或取值，并运行新增的部分</translation>
    </message>
    <message>
        <source>As in study.seeds=[0,1,2]; may be repeated</source>
        <translation>例如 study.seeds=[0,1,2]；可重复</translation>
    </message>
    <message>
        <source>Work through the queued runs of studies, as after a restart</source>
        <translation>处理研究中排队的运行，例如在重启之后</translation>
    </message>
    <message>
        <source>List the runs</source>
        <translation>列出运行</translation>
    </message>
    <message>
        <source>List the archived runs instead</source>
        <translation>改为列出已归档的运行</translation>
    </message>
    <message>
        <source>List the deleted runs instead</source>
        <translation>改为列出已删除的运行</translation>
    </message>
    <message>
        <source>Show a run&apos;s results and settings</source>
        <translation>显示某次运行的结果和设置</translation>
    </message>
    <message>
        <source>The runs&apos; numbers; all runs if there are none</source>
        <translation>各运行的编号；不填则为全部</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output</source>
        <translation>要写入的文件，- 表示标准输出</translation>
    </message>
    <message>
        <source>long (a row a point), wide (a row a step) or runs (a row a run)</source>
        <translation>long（每个点一行）、wide（每步一行）或 runs（每次运行一行）</translation>
    </message>
    <message>
        <source>--client must be a client&apos;s number, from 0, not “%1”.</source>
        <translation>--client 必须是客户端编号（从 0 开始），而不是“%1”。</translation>
    </message>
    <message>
        <source>“%1” holds the rows. Write the predictions to another file.</source>
        <translation>“%1”是输入数据。请将预测结果写入另一个文件。</translation>
    </message>
    <message>
        <source>--preview must be a number of rows, not “%1”.</source>
        <translation>--preview 必须是样本数，而不是“%1”。</translation>
    </message>
    <message>
        <source>The rows have no labels, so there are no scores.</source>
        <translation>这些样本没有标签，因此没有得分。</translation>
    </message>
    <message>
        <source>Take the weights with the best validation score, not the final ones</source>
        <translation>使用验证得分最高的权重，而非最终权重</translation>
    </message>
    <message>
        <source>Take this client&apos;s model, of an ensemble or a tuning</source>
        <translation>使用集成或调参中该客户端的模型</translation>
    </message>
    <message>
        <source>Show what is read from a data file</source>
        <translation>显示从数据文件读到的内容</translation>
    </message>
    <message>
        <source>A file, a folder or a built-in name</source>
        <translation>文件、文件夹或内置名称</translation>
    </message>
    <message>
        <source>The label column of a table</source>
        <translation>表格的标签列</translation>
    </message>
    <message>
        <source>With --json, add sample images</source>
        <translation>配合 --json，附上示例图像</translation>
    </message>
    <message>
        <source>Show only a table&apos;s columns and its first rows</source>
        <translation>只显示表格的各列和前几行</translation>
    </message>
    <message>
        <source>Apply a run&apos;s model to new rows</source>
        <translation>将某次运行的模型用于新样本</translation>
    </message>
    <message>
        <source>A file or a folder, with or without labels</source>
        <translation>文件或文件夹，有无标签均可</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number from 1</source>
        <translation>工作簿中的工作表，用名称或从 1 开始的编号指定</translation>
    </message>
    <message>
        <source>Compare the answers with the rows&apos; own labels</source>
        <translation>将预测与样本自带的标签比较</translation>
    </message>
    <message>
        <source>With --json, give only the first N rows, with their cells</source>
        <translation>与 --json 同用时，只给出前 N 个样本及其单元格</translation>
    </message>
    <message>
        <source>Write a run&apos;s weights for PyTorch</source>
        <translation>导出某次运行的权重供 PyTorch 使用</translation>
    </message>
    <message>
        <source>Ends in .safetensors, or in .pt for a state dict</source>
        <translation>以 .safetensors 结尾；state dict 则以 .pt 结尾</translation>
    </message>
    <message>
        <source>List the built-in experiments</source>
        <translation>列出内置实验</translation>
    </message>
    <message>
        <source>List the keys of an experiment</source>
        <translation>列出实验的所有键</translation>
    </message>
    <message>
        <source>Put --set before each KEY=VALUE.</source>
        <translation>请在每个 KEY=VALUE 之前加上 --set。</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>此处不应出现“%1”。</translation>
    </message>
    <message>
        <source>Add --help to see how the command is used.</source>
        <translation>加上 --help 可查看命令的用法。</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>名称：%1。</translation>
    </message>
    <message>
        <source>Range: %1.</source>
        <translation>范围：%1。</translation>
    </message>
    <message>
        <source>Each key with its default. A default may depend on the method and the optimiser.</source>
        <translation>各个键及其默认值。默认值可能取决于方法和优化器。</translation>
    </message>
    <message>
        <source>reading the data, %1%</source>
        <translation>正在读取数据，%1%</translation>
    </message>
    <message>
        <source>Run %1 failed. %2</source>
        <translation>运行 %1 失败。%2</translation>
    </message>
    <message>
        <source>Name an experiment, as in “paceline run quickstart”, or a command, as in “paceline run -- python train.py”.</source>
        <translation>请指定实验，如“paceline run quickstart”，或指定命令，如“paceline run -- python train.py”。</translation>
    </message>
    <message>
        <source>The method %1 takes no command after --.</source>
        <translation>方法 %1 不接受 -- 之后的命令。</translation>
    </message>
    <message>
        <source>Run %1 was not resumed. %2</source>
        <translation>运行 %1 未能继续。%2</translation>
    </message>
    <message>
        <source>“paceline resume %1” goes on with it.</source>
        <translation>可用“paceline resume %1”继续。</translation>
    </message>
    <message>
        <source>Started run %1.</source>
        <translation>已启动运行 %1。</translation>
    </message>
    <message>
        <source>A study starts its runs itself. Give it --ranks, without mpiexec or srun.</source>
        <translation>研究会自行启动其运行。请使用 --ranks，不要用 mpiexec 或 srun。</translation>
    </message>
    <message>
        <source>Run %1 has processes of its own. Resume it without mpiexec or srun.</source>
        <translation>运行 %1 有自己的进程。继续时请不要用 mpiexec 或 srun。</translation>
    </message>
    <message>
        <source>--ranks can change only for one run on this machine that has stopped or failed.</source>
        <translation>只有本机上已停止或失败的单次运行才能更改 --ranks。</translation>
    </message>
    <message>
        <source>Run %1 is not running; its status is “%2”.</source>
        <translation>运行 %1 未在进行；其状态为“%2”。</translation>
    </message>
    <message>
        <source>The request will be passed on once the link is back.</source>
        <translation>连接恢复后将转发该请求。</translation>
    </message>
    <message>
        <source>Run %1, “%2”: %3</source>
        <translation>运行 %1“%2”：%3</translation>
    </message>
    <message>
        <source>“%1” is not a safetensors file, or is cut short. In Python, safetensors.torch.save_file(model.state_dict(), &quot;weights.safetensors&quot;) writes one.</source>
        <translation>“%1”不是 safetensors 文件，或已被截断。在 Python 中可用 safetensors.torch.save_file(model.state_dict(), &quot;weights.safetensors&quot;) 生成。</translation>
    </message>
    <message>
        <source>“%1” is damaged: it does not match its checksum.</source>
        <translation>“%1”已损坏：与校验和不符。</translation>
    </message>
    <message>
        <source>The checkpoint “%1” is damaged. Delete it and resume, to repeat the run from its start.</source>
        <translation>检查点“%1”已损坏。删除它后再继续，即可从头重新运行。</translation>
    </message>
    <message>
        <source>The checkpoint “%1” was written by a newer version of Paceline. Update Paceline to resume it.</source>
        <translation>检查点“%1”由更新版本的 Paceline 写入。请更新 Paceline 后再继续。</translation>
    </message>
    <message>
        <source>What was read at the new path is not the data that the run began with.</source>
        <translation>在新路径读到的不是该运行开始时使用的数据。</translation>
    </message>
    <message>
        <source>If it has moved, “%1” goes on with it.</source>
        <translation>如果它已被移动，可用“%1”继续。</translation>
    </message>
    <message>
        <source>%1 training, %2 validation and %3 test rows of %4, for a regression.</source>
        <translation>%1 个训练样本、%2 个验证样本、%3 个测试样本，形状为 %4，用于回归。</translation>
    </message>
    <message>
        <source>%1 training, %2 validation and %3 test rows of %4, in %5 classes.</source>
        <translation>%1 个训练样本、%2 个验证样本、%3 个测试样本，形状为 %4，共 %5 个类别。</translation>
    </message>
    <message>
        <source>The model is no better than always answering the mean, which has an RMSE of %1.</source>
        <translation>该模型并不优于始终回答均值，后者的 RMSE 为 %1。</translation>
    </message>
    <message>
        <source>The model is no better than always answering “%1”, which is right for %2% of the test rows.</source>
        <translation>该模型并不优于始终回答“%1”，后者对 %2% 的测试样本正确。</translation>
    </message>
    <message>
        <source>The data in “%1” has changed since the run began. Put the old data back, or start a new run.</source>
        <translation>“%1”中的数据在运行开始后发生了变化。请恢复原数据，或开始新的运行。</translation>
    </message>
    <message>
        <source>Resumed from the checkpoint.</source>
        <translation>已从检查点继续。</translation>
    </message>
    <message>
        <source>There is no checkpoint, so the run starts over.</source>
        <translation>没有检查点，运行将从头开始。</translation>
    </message>
    <message>
        <source>The final weights are those of run %1, bit for bit.</source>
        <translation>最终权重与运行 %1 逐位相同。</translation>
    </message>
    <message>
        <source>The final weights differ from those of run %1.</source>
        <translation>最终权重与运行 %1 不同。</translation>
    </message>
    <message>
        <source>The data has changed since.</source>
        <translation>数据此后已发生变化。</translation>
    </message>
    <message>
        <source>Asynchronous workers can cause that, or other ranks, processors or versions.</source>
        <translation>原因可能是异步工作节点，或 rank、处理器、版本不同。</translation>
    </message>
    <message>
        <source>Stopped at a checkpoint.</source>
        <translation>已在检查点处停止。</translation>
    </message>
    <message>
        <source>device is %1, but no CUDA GPU was found. Set device to cpu or auto.</source>
        <translation>device 为 %1，但未找到 CUDA GPU。请将 device 设为 cpu 或 auto。</translation>
    </message>
    <message>
        <source>device is %1, but this build&apos;s LibTorch has no CUDA. Set device to cpu or auto.</source>
        <translation>device 为 %1，但此构建的 LibTorch 不含 CUDA。请将 device 设为 cpu 或 auto。</translation>
    </message>
    <message>
        <source>device is %1, but the last CUDA GPU here is cuda:%2.</source>
        <translation>device 为 %1，但本机最后一个 CUDA GPU 是 cuda:%2。</translation>
    </message>
    <message>
        <source>model.kind lenet needs images of at least 16×16, but these are %1. Try mlp.</source>
        <translation>model.kind 为 lenet 时需要至少 16×16 的图像，但这些图像为 %1。可试试 mlp。</translation>
    </message>
    <message>
        <source>The data is plain text, so set model.kind to lstm. If it is a table, set data.format to csv.</source>
        <translation>数据是纯文本，请将 model.kind 设为 lstm。如果它是表格，请将 data.format 设为 csv。</translation>
    </message>
    <message>
        <source>model.kind lstm needs plain text. Try mlp.</source>
        <translation>model.kind 为 lstm 时需要纯文本。可试试 mlp。</translation>
    </message>
    <message>
        <source>model.kind %1 needs images, but the rows are %2 plain features. Try mlp.</source>
        <translation>model.kind 为 %1 时需要图像，但样本是 %2 个普通特征。可试试 mlp。</translation>
    </message>
    <message>
        <source>data.crop and data.flip need images, but the rows are plain features.</source>
        <translation>data.crop 和 data.flip 需要图像，但样本是普通特征。</translation>
    </message>
    <message>
        <source>It has no tensor “%1”. Check that [model] is the one it was saved from.</source>
        <translation>缺少张量“%1”。请确认 [model] 与保存时的模型一致。</translation>
    </message>
    <message>
        <source>“%1” has the shape %2, but the model needs %3.</source>
        <translation>“%1”的形状为 %2，但模型需要 %3。</translation>
    </message>
    <message>
        <source>“%1” holds a number that is not finite.</source>
        <translation>“%1”含有非有限值。</translation>
    </message>
    <message>
        <source>The model has no place for its tensor “%1”.</source>
        <translation>模型中没有与张量“%1”对应的位置。</translation>
    </message>
    <message>
        <source>The loss diverged during warm-up. Lower %1.</source>
        <translation>损失在预热期间发散。请调低 %1。</translation>
    </message>
    <message>
        <source>The loss diverged even at the rate %1. Lower schedule.max_lr, or set optimizer.clip_norm.</source>
        <translation>即使学习率为 %1，损失仍然发散。请调低 schedule.max_lr，或设置 optimizer.clip_norm。</translation>
    </message>
    <message>
        <source>Every trial diverged, down to the rate %1. Lower schedule.max_lr and schedule.min_lr.</source>
        <translation>学习率低至 %1 时所有试验仍然发散。请调低 schedule.max_lr 和 schedule.min_lr。</translation>
    </message>
    <message>
        <source>Stage %1: trial %2 of %3 wins, with the rate %4.</source>
        <translation>阶段 %1：试验 %2（共 %3 次）胜出，学习率为 %4。</translation>
    </message>
    <message>
        <source>Stage %1: the rate is %2, the highest that schedule.max_lr allows. A higher one may do better.</source>
        <translation>阶段 %1：学习率为 %2，是 schedule.max_lr 允许的最高值。更高的学习率可能更好。</translation>
    </message>
    <message>
        <source>Stage %1: the rate is %2, where climbing higher stopped paying.</source>
        <translation>阶段 %1：学习率为 %2，再往上已无收益。</translation>
    </message>
    <message>
        <source>Stage %1: the rate is %2, the highest that scored about as well as the best.</source>
        <translation>阶段 %1：学习率为 %2，是得分与最佳者相当的最高值。</translation>
    </message>
    <message>
        <source>Stage %1: the climb began too high, so it starts again from the rate %2.</source>
        <translation>阶段 %1：爬升的起点过高，因此从学习率 %2 重新开始。</translation>
    </message>
    <message>
        <source>Stage %1: the model has learnt nothing yet, so the rate climbs again, slowly, from %2.</source>
        <translation>阶段 %1：模型尚未学到东西，因此学习率从 %2 起再次缓慢爬升。</translation>
    </message>
    <message>
        <source>Stage %1: every trial diverged, so the range is lowered to %2 to %3. Lower schedule.max_lr to start there.</source>
        <translation>阶段 %1：所有试验都发散了，因此范围降为 %2 到 %3。调低 schedule.max_lr 可直接从这里开始。</translation>
    </message>
    <message>
        <source>The loss diverged or fell back to guessing. Going back to step %1 with the rate %2.</source>
        <translation>损失发散或退回到随机猜测的水平。回退到第 %1 步，学习率改为 %2。</translation>
    </message>
    <message>
        <source>Cooling down from the rate %1.</source>
        <translation>从学习率 %1 开始冷却。</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>冷却中</translation>
    </message>
    <message>
        <source>warming up</source>
        <translation>预热中</translation>
    </message>
    <message>
        <source>stage %1, at the rate %2</source>
        <translation>阶段 %1，学习率 %2</translation>
    </message>
    <message>
        <source>stage %1, climbing at the rate %2</source>
        <translation>阶段 %1，正以学习率 %2 爬升</translation>
    </message>
    <message>
        <source>stage %1, trial %2 of %3</source>
        <translation>阶段 %1，试验 %2 / %3</translation>
    </message>
    <message>
        <source>The loss diverged at step %1. Lower %2, or set schedule.kind to search.</source>
        <translation>损失在第 %1 步发散。请调低 %2，或将 schedule.kind 设为 search。</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>The model has %1 parameters and trains on %2.</source>
        <translation>模型有 %1 个参数，在 %2 上训练。</translation>
    </message>
    <message>
        <source>The final loss, %1, is hardly better than guessing, or worse.</source>
        <translation>最终损失 %1 几乎不优于随机猜测，甚至更差。</translation>
    </message>
    <message>
        <source>The final loss, %1, is about that of guessing. Try another rate, or a longer run.</source>
        <translation>最终损失为 %1，与随机猜测相当。请尝试其他学习率或延长运行。</translation>
    </message>
    <message>
        <source>Stopping early at step %1: validation %2 has not risen since step %3.</source>
        <translation>在第 %1 步早停：验证集 %2 自第 %3 步起没有提升。</translation>
    </message>
    <message>
        <source>Stopping early at step %1: validation %2 has not reached %3.</source>
        <translation>在第 %1 步早停：验证集 %2 未达到 %3。</translation>
    </message>
    <message>
        <source>The model was clearly better on the validation rows at step %1 than at the end, so the run delivers that one.</source>
        <translation>模型在第 %1 步时在验证样本上明显优于结束时，因此本次运行交付该模型。</translation>
    </message>
    <message>
        <source>The final loss, %1, is far worse than guessing: the model has diverged or overfitted. Try a lower rate.</source>
        <translation>最终损失 %1 远差于随机猜测：模型已发散或过拟合。请尝试更低的学习率。</translation>
    </message>
    <message>
        <source>sparse.l2 is 0, but the rate “decay” divides by it. Choose another sparse.rate.</source>
        <translation>sparse.l2 为 0，但“decay”调度要用它作除数。请选择其他 sparse.rate。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epoch 数</translation>
    </message>
    <message>
        <source>Passes over the training rows, one row a step.</source>
        <translation>遍历训练样本的次数，每步一个样本。</translation>
    </message>
    <message>
        <source>Rate schedule</source>
        <translation>学习率调度</translation>
    </message>
    <message>
        <source>How the learning rate follows the step t, counted from 0.</source>
        <translation>学习率如何随步数 t（从 0 开始）变化。</translation>
    </message>
    <message>
        <source>Decay by epoch</source>
        <translation>按 epoch 衰减</translation>
    </message>
    <message>
        <source>Decay: lr / (l2 · (t + τ))</source>
        <translation>衰减：lr / (l2 · (t + τ))</translation>
    </message>
    <message>
        <source>Bottou: lr / (1 + lr · l2 · t)</source>
        <translation>Bottou：lr / (1 + lr · l2 · t)</translation>
    </message>
    <message>
        <source>The lr of the schedule. The defaults suit rows of length 1.</source>
        <translation>调度中的 lr。默认值适用于范数为 1 的样本。</translation>
    </message>
    <message>
        <source>Shift τ</source>
        <translation>偏移 τ</translation>
    </message>
    <message>
        <source>Added to t in the rate and the estimate. By default 1 / l2, so that the decaying rate starts at lr.</source>
        <translation>在学习率和估计中加到 t 上。默认为 1 / l2，使衰减的学习率从 lr 开始。</translation>
    </message>
    <message>
        <source>Suit the rate to the features</source>
        <translation>按特征调整学习率</translation>
    </message>
    <message>
        <source>Lowers the rate of each large feature, as if the rows had length 1. On by default, unless sparse.lr or sparse.tau is set.</source>
        <translation>降低每个大数值特征的学习率，相当于样本长度为 1。默认开启，除非设置了 sparse.lr 或 sparse.tau。</translation>
    </message>
    <message>
        <source>The rate is multiplied by this after each epoch.</source>
        <translation>每个 epoch 之后学习率乘以此值。</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 正则</translation>
    </message>
    <message>
        <source>The objective is the mean logistic loss + l2 · ‖w‖² / 2. By default 1 / rows.</source>
        <translation>目标函数为平均 logistic 损失 + l2 · ‖w‖² / 2。默认为 1 / 样本数。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>The weights that are measured and saved: the last, or an average over the steps.</source>
        <translation>用于评估和保存的权重：最后的权重，或各步的平均。</translation>
    </message>
    <message>
        <source>The last weights</source>
        <translation>最后的权重</translation>
    </message>
    <message>
        <source>Plain mean</source>
        <translation>简单平均</translation>
    </message>
    <message>
        <source>Weighted by t + τ</source>
        <translation>按 t + τ 加权</translation>
    </message>
    <message>
        <source>Weighted by (t + τ)²</source>
        <translation>按 (t + τ)² 加权</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱顺序</translation>
    </message>
    <message>
        <source>Takes the rows in a new random order in each epoch.</source>
        <translation>每个 epoch 以新的随机顺序取样本。</translation>
    </message>
    <message>
        <source>Initial deviation</source>
        <translation>初始标准差</translation>
    </message>
    <message>
        <source>The weights start from a normal distribution with this standard deviation.</source>
        <translation>权重从具有此标准差的正态分布初始化。</translation>
    </message>
    <message>
        <source>Target objective</source>
        <translation>目标值</translation>
    </message>
    <message>
        <source>Stops once the objective is at or below this, and reports the time that took.</source>
        <translation>目标函数降至此值或以下时停止，并报告所用时间。</translation>
    </message>
    <message>
        <source>Measurements an epoch</source>
        <translation>每个 epoch 的测量次数</translation>
    </message>
    <message>
        <source>How often the objective is measured. Each time is a pass over the rows.</source>
        <translation>测量目标函数的频率。每次都要遍历一遍样本。</translation>
    </message>
    <message>
        <source>Find the optimum</source>
        <translation>求最优值</translation>
    </message>
    <message>
        <source>Solves for the lowest objective first, so that charts show the distance to it.</source>
        <translation>先求出目标函数的最小值，以便图表显示与它的差距。</translation>
    </message>
    <message>
        <source>sparse-sgd separates two classes, but the data has %1: %2. Name one side with data.positive_classes.</source>
        <translation>sparse-sgd 只做二分类，但数据有 %1 个类别：%2。请用 data.positive_classes 指定其中一方。</translation>
    </message>
    <message>
        <source>Each image has the mean training image subtracted, and is then scaled to length 1.</source>
        <translation>每张图像先减去训练图像的均值，再缩放到范数为 1。</translation>
    </message>
    <message>
        <source>compression.k covers all %1 features, so nothing is held back.</source>
        <translation>compression.k 已涵盖全部 %1 个特征，因此不会保留任何部分。</translation>
    </message>
    <message>
        <source>The optimum is %1, found in %2 passes over the rows.</source>
        <translation>最优值为 %1，遍历样本 %2 次后求得。</translation>
    </message>
    <message>
        <source>The solver reached %1 in %2 passes; the optimum may be lower.</source>
        <translation>求解器遍历 %2 次后达到 %1；最优值可能更低。</translation>
    </message>
    <message>
        <source>The weights diverged by step %1. Lower sparse.lr, or raise sparse.tau if the rate is decay.</source>
        <translation>权重在第 %1 步前发散。请调低 sparse.lr；若调度为 decay，也可调高 sparse.tau。</translation>
    </message>
    <message>
        <source>The objective ended above that of weights of zero. The rate is probably too high: lower sparse.lr, or raise sparse.tau if the rate is decay.</source>
        <translation>目标函数的最终值比全零权重时还高。学习率可能过高：请调低 sparse.lr；若调度为 decay，也可调高 sparse.tau。</translation>
    </message>
    <message>
        <source>finding the optimum</source>
        <translation>正在求最优值</translation>
    </message>
    <message>
        <source>epoch %1 of %2</source>
        <translation>epoch %1 / %2</translation>
    </message>
    <message>
        <source>The objective did not reach sparse.target, %1.</source>
        <translation>目标函数未达到 sparse.target（%1）。</translation>
    </message>
    <message>
        <source>Run %1 is in no study.</source>
        <translation>运行 %1 不属于任何研究。</translation>
    </message>
    <message>
        <source>%1 of %2 runs have ended</source>
        <translation>%2 次运行中已结束 %1 次</translation>
    </message>
    <message>
        <source>No run has the result “%1”. Check study.metric.</source>
        <translation>没有运行含有结果“%1”。请检查 study.metric。</translation>
    </message>
    <message>
        <source>The best is run %1, with %2 = %3: %4</source>
        <translation>最佳的是运行 %1，%2 = %3：%4</translation>
    </message>
    <message>
        <source>“paceline resume %1 --study” goes on with the study.</source>
        <translation>可用“paceline resume %1 --study”继续该研究。</translation>
    </message>
    <message>
        <source>Queued the runs %1 to %2.</source>
        <translation>运行 %1 至 %2 已排队。</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Share of its rows</source>
        <translation>占其样本的比例</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Each client&apos;s label mix</source>
        <translation>各客户端的标签分布</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Each client&apos;s rows</source>
        <translation>各客户端的样本数</translation>
    </message>
    <message>
        <source>There are too many clients and classes to preview.</source>
        <translation>客户端和类别太多，无法预览。</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>正在读取数据…</translation>
    </message>
    <message>
        <source>List the values of %1, with commas between them.</source>
        <translation>请列出 %1 的取值，以逗号分隔。</translation>
    </message>
    <message>
        <source>The range of %1 needs both its ends.</source>
        <translation>%1 的范围需要上限和下限。</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Mean of clients</source>
        <translation>客户端均值</translation>
    </message>
    <message>
        <source>Lowest to highest</source>
        <translation>最低至最高</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoch</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>集成</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Shard %1</source>
        <translation>分片 %1</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>工作节点 %1</translation>
    </message>
    <message>
        <source>The tester&apos;s score</source>
        <translation>测试节点的得分</translation>
    </message>
    <message>
        <source>The tester&apos;s accuracy</source>
        <translation>测试节点的准确率</translation>
    </message>
    <message>
        <source>Kept steps&apos; traffic by shard</source>
        <translation>各分片的通信量（保留步）</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>分片</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>拉取</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>工作节点</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推送次数</translation>
    </message>
    <message>
        <source>Updates between pull and push</source>
        <translation>拉取与推送之间的更新数</translation>
    </message>
    <message>
        <source>Updates missed, in bins of %1</source>
        <translation>错过的更新数（组距 %1）</translation>
    </message>
    <message>
        <source>Each worker&apos;s label mix</source>
        <translation>各工作节点的标签分布</translation>
    </message>
    <message>
        <source>Each worker&apos;s rows</source>
        <translation>各工作节点的样本数</translation>
    </message>
    <message>
        <source>Parameter server</source>
        <translation>参数服务器</translation>
    </message>
    <message>
        <source>Objective − best known</source>
        <translation>目标函数 − 已知最优</translation>
    </message>
    <message>
        <source>Objective above the best known, by epoch</source>
        <translation>与已知最优之差（按 epoch）</translation>
    </message>
    <message>
        <source>Objective above the best known, by bytes</source>
        <translation>与已知最优之差（按字节）</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>Trials in the search space</source>
        <translation>搜索空间中的试验</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Own draw</source>
        <translation>自行采样</translation>
    </message>
    <message>
        <source>With the others&apos; prior</source>
        <translation>借助他方先验</translation>
    </message>
    <message>
        <source>From the others</source>
        <translation>来自他方</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>已剪枝</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Clients to show</source>
        <translation>要显示的客户端</translation>
    </message>
    <message>
        <source>All clients</source>
        <translation>所有客户端</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>独自</translation>
    </message>
    <message>
        <source>With the others&apos; vectors</source>
        <translation>借助他方向量</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Best settings</source>
        <translation>最佳设置</translation>
    </message>
    <message>
        <source>Best settings so far</source>
        <translation>目前的最佳设置</translation>
    </message>
    <message>
        <source>Best settings of client %1</source>
        <translation>客户端 %1 的最佳设置</translation>
    </message>
    <message>
        <source>Train with client %1&apos;s settings…</source>
        <translation>用客户端 %1 的设置训练…</translation>
    </message>
    <message>
        <source>Opens a run with these settings in the form, to train on all clients&apos; rows</source>
        <translation>在表单中打开使用这些设置的运行，在所有客户端的样本上训练</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Proxy share</source>
        <translation>代理数据比例</translation>
    </message>
    <message>
        <source>The share of its rows that each client keeps aside for learning how to combine the models.</source>
        <translation>每个客户端留出的样本比例，用于学习如何组合各模型。</translation>
    </message>
    <message>
        <source>Shared starting weights</source>
        <translation>共享初始权重</translation>
    </message>
    <message>
        <source>The server sends all clients the same starting weights. Otherwise each draws its own.</source>
        <translation>服务器向所有客户端发送相同的初始权重。否则各自随机初始化。</translation>
    </message>
    <message>
        <source>model.init needs ensemble.shared_start to be true.</source>
        <translation>model.init 要求 ensemble.shared_start 为 true。</translation>
    </message>
    <message>
        <source>INT8 models for FENS</source>
        <translation>FENS 使用 INT8 模型</translation>
    </message>
    <message>
        <source>Sends the models out to the clients with one byte a weight.</source>
        <translation>以每个权重一字节的形式把模型发给客户端。</translation>
    </message>
    <message>
        <source>Steps on the pooled rows</source>
        <translation>汇总样本上的步数</translation>
    </message>
    <message>
        <source>Adam steps that train the linear and the neural rule.</source>
        <translation>训练线性规则和神经网络规则的 Adam 步数。</translation>
    </message>
    <message>
        <source>Neural rule&apos;s width</source>
        <translation>神经网络规则宽度</translation>
    </message>
    <message>
        <source>Hidden units for each client.</source>
        <translation>每个客户端对应的隐藏单元数。</translation>
    </message>
    <message>
        <source>FENS width</source>
        <translation>FENS 宽度</translation>
    </message>
    <message>
        <source>FENS rounds</source>
        <translation>FENS 轮数</translation>
    </message>
    <message>
        <source>FedAdam rounds, of one local step each, that train the aggregator.</source>
        <translation>训练聚合器的 FedAdam 轮数，每轮一个本地步。</translation>
    </message>
    <message>
        <source>FENS batch size</source>
        <translation>FENS 批大小</translation>
    </message>
    <message>
        <source>Proxy rows in a client&apos;s step.</source>
        <translation>客户端每步使用的代理样本数。</translation>
    </message>
    <message>
        <source>FENS client rate</source>
        <translation>FENS 客户端学习率</translation>
    </message>
    <message>
        <source>The rate of a client&apos;s plain gradient step.</source>
        <translation>客户端普通梯度步的学习率。</translation>
    </message>
    <message>
        <source>FENS server rate</source>
        <translation>FENS 服务器学习率</translation>
    </message>
    <message>
        <source>The rate of the server&apos;s FedAdam step.</source>
        <translation>服务器 FedAdam 步的学习率。</translation>
    </message>
    <message>
        <source>federated.algorithm scaffold needs optimizer.kind sgd, because it reads gradients from the steps.</source>
        <translation>federated.algorithm 为 scaffold 时要求 optimizer.kind 为 sgd，因为它从更新步中推算梯度。</translation>
    </message>
    <message>
        <source>federated.clients may be at most %1 for this method, where each client hears from every other.</source>
        <translation>此方法中每个客户端都要接收其他所有客户端的信息，因此 federated.clients 最多为 %1。</translation>
    </message>
    <message>
        <source>federated.clients_per_round (%1) is above federated.clients (%2).</source>
        <translation>federated.clients_per_round（%1）大于 federated.clients（%2）。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>How clients train and how the server combines their updates.</source>
        <translation>客户端如何训练，服务器如何聚合它们的更新。</translation>
    </message>
    <message>
        <source>FedAvg</source>
        <translation>FedAvg</translation>
    </message>
    <message>
        <source>FedProx</source>
        <translation>FedProx</translation>
    </message>
    <message>
        <source>FedNova</source>
        <translation>FedNova</translation>
    </message>
    <message>
        <source>FedAdam</source>
        <translation>FedAdam</translation>
    </message>
    <message>
        <source>FedYogi</source>
        <translation>FedYogi</translation>
    </message>
    <message>
        <source>SCAFFOLD</source>
        <translation>SCAFFOLD</translation>
    </message>
    <message>
        <source>How many clients the training rows are dealt to.</source>
        <translation>训练样本分给多少个客户端。</translation>
    </message>
    <message>
        <source>Clients in a round</source>
        <translation>每轮客户端数</translation>
    </message>
    <message>
        <source>How many are drawn for each round: in a private run on average, and for FedBuff how many work at once. By default, all.</source>
        <translation>每轮抽取的数量：隐私运行中为平均数，FedBuff 中为同时工作的数量。默认为全部。</translation>
    </message>
    <message>
        <source>The rounds that are kept. A round is one step of the schedule and of the charts.</source>
        <translation>保留的轮数。一轮即调度和图表中的一步。</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>数据划分</translation>
    </message>
    <message>
        <source>How the rows are dealt to clients, unless the data says whose they are.</source>
        <translation>数据未标明归属时，样本如何分给各客户端。</translation>
    </message>
    <message>
        <source>IID: alike</source>
        <translation>IID：独立同分布</translation>
    </message>
    <message>
        <source>Dirichlet: skewed labels</source>
        <translation>Dirichlet：标签倾斜</translation>
    </message>
    <message>
        <source>By the client column</source>
        <translation>按客户端列</translation>
    </message>
    <message>
        <source>A file or folder for each client</source>
        <translation>每个客户端一个文件或文件夹</translation>
    </message>
    <message>
        <source>Dirichlet α</source>
        <translation>Dirichlet α</translation>
    </message>
    <message>
        <source>The smaller it is, the fewer classes each client has.</source>
        <translation>值越小，每个客户端拥有的类别越少。</translation>
    </message>
    <message>
        <source>Fewest rows</source>
        <translation>最少样本数</translation>
    </message>
    <message>
        <source>A Dirichlet client with fewer is topped up from the largest. With clients&apos; files on several ranks, nothing leaves a rank that rests on fewer rows.</source>
        <translation>样本不足的 Dirichlet 客户端会从最大的客户端补足。客户端文件分布在多个 rank 上时，基于更少样本的信息不会离开 rank。</translation>
    </message>
    <message>
        <source>Clients&apos; validation share</source>
        <translation>客户端验证比例</translation>
    </message>
    <message>
        <source>The share of its own rows that each client sets aside, to score the shared model and its own on.</source>
        <translation>每个客户端留出的自有样本比例，用于评估共享模型和它自己的模型。</translation>
    </message>
    <message>
        <source>Local epochs</source>
        <translation>本地 epoch 数</translation>
    </message>
    <message>
        <source>A client&apos;s passes over its rows before it reports: one number, or [low, high] to draw from.</source>
        <translation>客户端上报前遍历其样本的次数：一个数，或供随机抽取的 [下限, 上限]。</translation>
    </message>
    <message>
        <source>Local steps</source>
        <translation>本地步数</translation>
    </message>
    <message>
        <source>Counts local work in steps instead of epochs: one number, or [low, high] to draw from.</source>
        <translation>以步数而非 epoch 计量本地训练：一个数，或供随机抽取的 [下限, 上限]。</translation>
    </message>
    <message>
        <source>Most local steps</source>
        <translation>本地步数上限</translation>
    </message>
    <message>
        <source>A cap on any client&apos;s local work. 0 sets none.</source>
        <translation>任一客户端本地训练量的上限。0 表示不限。</translation>
    </message>
    <message>
        <source>Proximal μ</source>
        <translation>近端项 μ</translation>
    </message>
    <message>
        <source>How hard FedProx pulls a client back towards the server&apos;s weights.</source>
        <translation>FedProx 将客户端拉回服务器权重的力度。</translation>
    </message>
    <message>
        <source>Drop-outs</source>
        <translation>掉线率</translation>
    </message>
    <message>
        <source>The chance that a client drawn for a round never answers.</source>
        <translation>某轮抽中的客户端没有响应的概率。</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>加权方式</translation>
    </message>
    <message>
        <source>How much each client&apos;s update counts.</source>
        <translation>每个客户端的更新占多大权重。</translation>
    </message>
    <message>
        <source>By the distinct rows it saw</source>
        <translation>按见过的不同样本数</translation>
    </message>
    <message>
        <source>By all its rows</source>
        <translation>按其全部样本数</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>等权</translation>
    </message>
    <message>
        <source>Server rate</source>
        <translation>服务器学习率</translation>
    </message>
    <message>
        <source>What the server multiplies its step by.</source>
        <translation>服务器更新步所乘的系数。</translation>
    </message>
    <message>
        <source>Server momentum</source>
        <translation>服务器动量</translation>
    </message>
    <message>
        <source>The share of the server&apos;s last step that carries into its next.</source>
        <translation>服务器上一步延续到下一步的比例。</translation>
    </message>
    <message>
        <source>Server β₁</source>
        <translation>服务器 β₁</translation>
    </message>
    <message>
        <source>Decay of the server&apos;s running mean of the update.</source>
        <translation>服务器上更新的一阶矩衰减率。</translation>
    </message>
    <message>
        <source>Server β₂</source>
        <translation>服务器 β₂</translation>
    </message>
    <message>
        <source>Decay of the server&apos;s running size of the update.</source>
        <translation>服务器上更新的二阶矩衰减率。</translation>
    </message>
    <message>
        <source>Server τ</source>
        <translation>服务器 τ</translation>
    </message>
    <message>
        <source>Keeps the server&apos;s divisor away from zero. The smaller it is, the more the server adapts.</source>
        <translation>使服务器的分母远离零。值越小，服务器的自适应程度越高。</translation>
    </message>
    <message>
        <source>Clients and rounds</source>
        <translation>客户端与轮次</translation>
    </message>
    <message>
        <source>server.stragglers (%1) is above server.workers (%2).</source>
        <translation>server.stragglers（%1）大于 server.workers（%2）。</translation>
    </message>
    <message>
        <source>What a worker pushes: its update, its pull on a shared centre, or its whole weights.</source>
        <translation>工作节点推送的内容：它的更新、它对共享中心的牵引，或它的全部权重。</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Downpour</translation>
    </message>
    <message>
        <source>EASGD: elastic averaging</source>
        <translation>EASGD：弹性平均</translation>
    </message>
    <message>
        <source>EAMSGD: elastic averaging with momentum</source>
        <translation>EAMSGD：带动量的弹性平均</translation>
    </message>
    <message>
        <source>Single worker</source>
        <translation>单个工作节点</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>工作节点数</translation>
    </message>
    <message>
        <source>Each trains on a thread of its own, and they share the steps.</source>
        <translation>每个节点在各自的线程上训练，共同分担步数。</translation>
    </message>
    <message>
        <source>Whether all workers draw from all rows, or how the rows are dealt to them.</source>
        <translation>所有工作节点是否都从全部样本中抽取，或者样本如何分配给它们。</translation>
    </message>
    <message>
        <source>Shared: all rows</source>
        <translation>共享：全部样本</translation>
    </message>
    <message>
        <source>The smaller it is, the fewer classes each worker has.</source>
        <translation>值越小，每个工作节点拥有的类别越少。</translation>
    </message>
    <message>
        <source>A worker with fewer is topped up from the largest.</source>
        <translation>样本不足的工作节点会从最大的工作节点补足。</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>分片数</translation>
    </message>
    <message>
        <source>The parts that the parameters are cut into. Each serves one message at a time.</source>
        <translation>参数被切成的份数。每份一次处理一条消息。</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>通信周期</translation>
    </message>
    <message>
        <source>The local steps between a worker&apos;s pushes.</source>
        <translation>工作节点两次推送之间的本地步数。</translation>
    </message>
    <message>
        <source>Moving rate α</source>
        <translation>移动率 α</translation>
    </message>
    <message>
        <source>The share of their distance by which a worker and the centre approach each other.</source>
        <translation>工作节点与中心相互靠近的距离比例。</translation>
    </message>
    <message>
        <source>Staleness bound</source>
        <translation>陈旧度上限</translation>
    </message>
    <message>
        <source>The most updates that may come between a worker&apos;s pull and its push. 0 trains in synchronous rounds. Left out, there is no bound.</source>
        <translation>工作节点拉取与推送之间最多允许的更新数。0 表示按同步轮次训练。不填则不设上限。</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>慢节点</translation>
    </message>
    <message>
        <source>How many workers, counted from the last, are slowed on purpose.</source>
        <translation>从最后一个算起，故意减慢多少个工作节点。</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>减速倍数</translation>
    </message>
    <message>
        <source>How many times as long a straggler&apos;s step takes.</source>
        <translation>慢节点每步耗时是正常的多少倍。</translation>
    </message>
    <message>
        <source>What a shard does with a push. Add takes finished updates, the others take gradients.</source>
        <translation>分片如何处理推送。“累加”接收算好的更新，其他规则接收梯度。</translation>
    </message>
    <message>
        <source>Add the update</source>
        <translation>累加更新</translation>
    </message>
    <message>
        <source>Rule&apos;s rate</source>
        <translation>规则的学习率</translation>
    </message>
    <message>
        <source>The rule&apos;s own learning rate. The schedule steers it in place of optimizer.lr.</source>
        <translation>规则自己的学习率。调度控制的是它，而不是 optimizer.lr。</translation>
    </message>
    <message>
        <source>RMSProp runs</source>
        <translation>RMSProp 位置</translation>
    </message>
    <message>
        <source>Whether the shards keep one state for all workers, or each worker keeps its own.</source>
        <translation>由分片为所有工作节点维护一份状态，还是各节点维护自己的。</translation>
    </message>
    <message>
        <source>On the shards</source>
        <translation>在分片上</translation>
    </message>
    <message>
        <source>On each worker</source>
        <translation>在每个工作节点上</translation>
    </message>
    <message>
        <source>Rule&apos;s momentum</source>
        <translation>规则的动量</translation>
    </message>
    <message>
        <source>The share of RMSProp&apos;s last update that carries into the next.</source>
        <translation>RMSProp 上一次更新延续到下一次的比例。</translation>
    </message>
    <message>
        <source>Rule&apos;s ρ</source>
        <translation>规则的 ρ</translation>
    </message>
    <message>
        <source>Decay of the rule&apos;s running means.</source>
        <translation>规则中滑动平均的衰减率。</translation>
    </message>
    <message>
        <source>Rule&apos;s β₁</source>
        <translation>规则的 β₁</translation>
    </message>
    <message>
        <source>Decay of the running mean of the pushes.</source>
        <translation>推送一阶矩的衰减率。</translation>
    </message>
    <message>
        <source>Rule&apos;s β₂</source>
        <translation>规则的 β₂</translation>
    </message>
    <message>
        <source>Decay of the running size of the pushes.</source>
        <translation>推送幅度滑动估计的衰减率。</translation>
    </message>
    <message>
        <source>Step divisor</source>
        <translation>步数除数</translation>
    </message>
    <message>
        <source>Adam&apos;s bias correction counts this many pushes as one step.</source>
        <translation>Adam 的偏差校正把这么多次推送算作一步。</translation>
    </message>
    <message>
        <source>Rate decay</source>
        <translation>学习率衰减</translation>
    </message>
    <message>
        <source>Adagrad divides its rate by 1 + this × the pushes so far.</source>
        <translation>Adagrad 将学习率除以（1 + 此值 × 已推送次数）。</translation>
    </message>
    <message>
        <source>Rule&apos;s ε</source>
        <translation>规则的 ε</translation>
    </message>
    <message>
        <source>study.tune chooses each run&apos;s settings itself, so it goes without seeds, variants and a grid.</source>
        <translation>study.tune 会自行选择每次运行的设置，因此不能与种子列表、变体和网格同用。</translation>
    </message>
    <message>
        <source>study.tune scores runs on their validation rows, but data.validation is 0.</source>
        <translation>study.tune 依据验证样本为运行评分，但 data.validation 为 0。</translation>
    </message>
    <message>
        <source>study.seeds lists %1 twice.</source>
        <translation>study.seeds 中 %1 出现了两次。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Repeat of</source>
        <translation>重复自</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>分支自</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>study.tune is for the other methods: %1 tunes by itself.</source>
        <translation>study.tune 用于其他方法：%1 本身就会调参。</translation>
    </message>
    <message>
        <source>study.metric must name the script&apos;s metric to go by, as in val/loss.</source>
        <translation>study.metric 必须指明作为依据的脚本指标，例如 val/loss。</translation>
    </message>
    <message>
        <source>Set study.goal to min or max, to say whether “%1” should be low or high.</source>
        <translation>请将 study.goal 设为 min 或 max，以说明“%1”应当低还是高。</translation>
    </message>
    <message>
        <source>study.metric must not be of the test rows: a choice made by them would flatter the result.</source>
        <translation>study.metric 不能来自测试行：依据它们做选择会使结果虚高。</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子列表</translation>
    </message>
    <message>
        <source>Repeats the experiment with each of these seeds, as a study.</source>
        <translation>用其中每个种子重复实验，构成一项研究。</translation>
    </message>
    <message>
        <source>Runs to tune in</source>
        <translation>调参运行次数</translation>
    </message>
    <message>
        <source>Finds the best values of the options in tuning.space in this many runs, as a study.</source>
        <translation>用这么多次运行为 tuning.space 中的选项寻找最佳值，构成一项研究。</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Stops the study&apos;s runs that lag behind the others, by successive halving.</source>
        <translation>用逐次减半法停止研究中落后于其他运行的运行。</translation>
    </message>
    <message>
        <source>First comparison</source>
        <translation>首次比较</translation>
    </message>
    <message>
        <source>The step at which runs are first compared. By default, a ninth of a whole run.</source>
        <translation>首次比较各运行的步数。默认为完整运行的九分之一。</translation>
    </message>
    <message>
        <source>What tuning and pruning go by. For the built-in methods, by default the validation loss.</source>
        <translation>调参和剪枝所依据的指标。内置方法默认为验证损失。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Whether that metric should be low or high.</source>
        <translation>该指标应当低还是高。</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>并行运行数</translation>
    </message>
    <message>
        <source>The study&apos;s next run waits while this many runs of studies are under way. By default as many as the cores have room for, up to 4; for tuning, one; for a script, one a GPU.</source>
        <translation>当已有这么多研究的运行在进行时，研究的下一个运行将等待。默认为核心数所能容纳的数量，最多 4 个；调参时为 1；脚本则每个 GPU 一个。</translation>
    </message>
    <message>
        <source>tuning.space: %1 cannot be tuned with this method and these settings.</source>
        <translation>tuning.space：在此方法和当前设置下无法调节 %1。</translation>
    </message>
    <message>
        <source>tuning.targets must list different clients from 0 to %1.</source>
        <translation>tuning.targets 必须列出 0 到 %1 之间互不相同的客户端。</translation>
    </message>
    <message>
        <source>tuning.newcomers leaves nobody to learn from. Name only some clients in tuning.targets.</source>
        <translation>tuning.newcomers 导致没有可供学习的客户端。请在 tuning.targets 中只列出部分客户端。</translation>
    </message>
    <message>
        <source>Search space</source>
        <translation>搜索空间</translation>
    </message>
    <message>
        <source>tuning.space must list the parameters to tune, as in %1.</source>
        <translation>tuning.space 必须列出要调节的参数，例如 %1。</translation>
    </message>
    <message>
        <source>The options to tune, each with its range or its values.</source>
        <translation>要调节的选项，每项附带其范围或取值。</translation>
    </message>
    <message>
        <source>Local iterations</source>
        <translation>本地迭代次数</translation>
    </message>
    <message>
        <source>Trials that each client runs alone, after its first points, before it shares a vector.</source>
        <translation>每个客户端在初始点之后、共享向量之前独自进行的试验数。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Trials that each target client runs with the others&apos; vectors, after its first points.</source>
        <translation>每个目标客户端在初始点之后借助其他客户端的向量进行的试验数。</translation>
    </message>
    <message>
        <source>Target clients</source>
        <translation>目标客户端</translation>
    </message>
    <message>
        <source>The clients that tune with the others&apos; help, counted from 0. By default, all.</source>
        <translation>借助其他客户端调参的客户端，从 0 开始编号。默认为全部。</translation>
    </message>
    <message>
        <source>Targets are newcomers</source>
        <translation>目标为新加入者</translation>
    </message>
    <message>
        <source>The target clients skip the local phase, and share no vector.</source>
        <translation>目标客户端跳过本地阶段，也不共享向量。</translation>
    </message>
    <message>
        <source>Saved vectors</source>
        <translation>已保存的向量</translation>
    </message>
    <message>
        <source>The vectors.json of an earlier run, or its folder, to use instead of a local phase.</source>
        <translation>先前运行的 vectors.json 或其文件夹，用来代替本地阶段。</translation>
    </message>
    <message>
        <source>What a trial maximises.</source>
        <translation>试验要最大化的量。</translation>
    </message>
    <message>
        <source>5 − validation loss</source>
        <translation>5 − 验证损失</translation>
    </message>
    <message>
        <source>The drop in validation loss</source>
        <translation>验证损失的降幅</translation>
    </message>
    <message>
        <source>Use of the others&apos; vectors</source>
        <translation>他方向量的用法</translation>
    </message>
    <message>
        <source>As a prior that the client&apos;s own trials confirm or overrule; or, as published, in turns, with the given chance of an own draw at iteration t.</source>
        <translation>作为先验，由客户端自己的试验来证实或推翻；或按论文做法交替使用，第 t 次迭代以给定概率自行采样。</translation>
    </message>
    <message>
        <source>As a prior</source>
        <translation>作为先验</translation>
    </message>
    <message>
        <source>In turns, 1 − 1/t²</source>
        <translation>交替，1 − 1/t²</translation>
    </message>
    <message>
        <source>In turns, 1 − 1/√t</source>
        <translation>交替，1 − 1/√t</translation>
    </message>
    <message>
        <source>Feature seed</source>
        <translation>特征种子</translation>
    </message>
    <message>
        <source>Decides the random features that all clients share.</source>
        <translation>决定所有客户端共享的随机特征。</translation>
    </message>
    <message>
        <source>Shared features</source>
        <translation>共享特征数</translation>
    </message>
    <message>
        <source>The length of each client&apos;s vector.</source>
        <translation>每个客户端向量的长度。</translation>
    </message>
    <message>
        <source>Shared length scale</source>
        <translation>共享长度尺度</translation>
    </message>
    <message>
        <source>How smooth a client&apos;s vector takes its scores to be, in a space of width 1.</source>
        <translation>在宽度为 1 的空间中，客户端向量假定其得分有多平滑。</translation>
    </message>
    <message>
        <source>Shared variance</source>
        <translation>共享方差</translation>
    </message>
    <message>
        <source>The squared length of the features of any point.</source>
        <translation>任一点的特征向量范数的平方。</translation>
    </message>
    <message>
        <source>Shared noise</source>
        <translation>共享噪声</translation>
    </message>
    <message>
        <source>The variance of the noise that a client&apos;s vector allows its scores.</source>
        <translation>客户端向量假定其得分所含噪声的方差。</translation>
    </message>
    <message>
        <source>First points</source>
        <translation>初始点数</translation>
    </message>
    <message>
        <source>Trials before a client has a model of its own: random ones, or for a newcomer with a prior, the others&apos; favourites.</source>
        <translation>客户端建立自己的模型之前的试验：随机选取；有先验的新加入者则取其他客户端最看好的点。</translation>
    </message>
    <message>
        <source>Own features</source>
        <translation>自有特征数</translation>
    </message>
    <message>
        <source>Random features in a draw from a client&apos;s own Gaussian process.</source>
        <translation>从客户端自己的高斯过程采样时使用的随机特征数。</translation>
    </message>
    <message>
        <source>Own length scale</source>
        <translation>自有长度尺度</translation>
    </message>
    <message>
        <source>Of the client&apos;s own process, until it is first refitted.</source>
        <translation>用于客户端自己的高斯过程，直到首次重新拟合。</translation>
    </message>
    <message>
        <source>Own variance</source>
        <translation>自有方差</translation>
    </message>
    <message>
        <source>Own noise</source>
        <translation>自有噪声</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>探索系数</translation>
    </message>
    <message>
        <source>Multiplies how far an own draw strays from the mean. 1 is plain Thompson sampling.</source>
        <translation>自行采样偏离均值幅度的倍数。1 即普通的 Thompson 采样。</translation>
    </message>
    <message>
        <source>Refit interval</source>
        <translation>重新拟合间隔</translation>
    </message>
    <message>
        <source>Iterations between fits of those three by marginal likelihood. 0 never fits them.</source>
        <translation>按边际似然拟合上述三项的间隔迭代数。0 表示从不拟合。</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选点数</translation>
    </message>
    <message>
        <source>Random points at which a draw is compared, before the best is refined.</source>
        <translation>先在这么多随机点上比较采样函数，再对最佳点细化。</translation>
    </message>
    <message>
        <source>“%1” is not expected for %2. An entry has key, low, high, and the flags log and integer.</source>
        <translation>%2 中不应出现“%1”。每一项包含 key、low、high 以及开关 log 和 integer。</translation>
    </message>
    <message>
        <source>A choice for %1 needs a list of at least two values, and no range.</source>
        <translation>%1 的候选需要至少两个取值的列表，且不能有范围。</translation>
    </message>
    <message>
        <source>Each entry needs a key, and the numbers low and high or a list of values.</source>
        <translation>每一项都需要 key，以及数字 low 和 high 或列表 values。</translation>
    </message>
    <message>
        <source>%1 is not a number, so it has no range. List its values instead.</source>
        <translation>%1 不是数字，因此没有范围。请改为列出其取值。</translation>
    </message>
    <message>
        <source>The range of %1 is empty: low must be below high.</source>
        <translation>%1 的范围为空：low 必须小于 high。</translation>
    </message>
    <message>
        <source>The range of %1 must be %2.</source>
        <translation>%1 的范围必须%2。</translation>
    </message>
    <message>
        <source>The log range of %1 must start above 0.</source>
        <translation>%1 的对数范围下限必须大于 0。</translation>
    </message>
    <message>
        <source>It must list 1 to %1 options, as in %2.</source>
        <translation>必须列出 1 到 %1 个选项，例如 %2。</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 出现了两次。</translation>
    </message>
    <message>
        <source>The study has %1 runs; the limit is %2.</source>
        <translation>该研究有 %1 次运行；上限为 %2。</translation>
    </message>
    <message>
        <source>federated.clients is %1, but there are only %2 training rows.</source>
        <translation>federated.clients 为 %1，但只有 %2 个训练样本。</translation>
    </message>
    <message>
        <source>No client has a row to spare for ensemble.proxy. Lower federated.clients.</source>
        <translation>没有客户端能为 ensemble.proxy 留出样本。请调低 federated.clients。</translation>
    </message>
    <message>
        <source>The clients&apos; rows and labels stay on their ranks, so only the rules averaging and fens are applied.</source>
        <translation>客户端的样本和标签留在各自的 rank 上，因此只应用 averaging 和 fens 两种规则。</translation>
    </message>
    <message>
        <source>%1 of %2 clients trained</source>
        <translation>已训练 %1 / %2 个客户端</translation>
    </message>
    <message>
        <source>%1 on the final models</source>
        <translation>%1（最终模型）</translation>
    </message>
    <message>
        <source>%1 on the best models</source>
        <translation>%1（最佳模型）</translation>
    </message>
    <message>
        <source>Every client&apos;s loss diverged. Lower optimizer.lr.</source>
        <translation>所有客户端的损失均发散。请调低 optimizer.lr。</translation>
    </message>
    <message>
        <source>Client %1 sent a model that is not finite, which is left out.</source>
        <translation>客户端 %1 发送的模型含非有限值，已排除。</translation>
    </message>
    <message>
        <source>The rule %1 diverged, so its accuracy means nothing. Lower optimizer.lr.</source>
        <translation>规则 %1 发散，其准确率没有意义。请调低 optimizer.lr。</translation>
    </message>
    <message>
        <source>Round %1: these clients dropped out: %2.</source>
        <translation>第 %1 轮：以下客户端掉线：%2。</translation>
    </message>
    <message>
        <source>Round %1: these clients sent values that are not finite, and were left out: %2.</source>
        <translation>第 %1 轮：以下客户端发送了非有限值，已排除：%2。</translation>
    </message>
    <message>
        <source>Shard %1 failed. %2</source>
        <translation>分片 %1 失败。%2</translation>
    </message>
    <message>
        <source>Worker %1 failed, and no other is left. %2</source>
        <translation>工作节点 %1 失败，且没有其他节点了。%2</translation>
    </message>
    <message>
        <source>server.workers is %1, but there are only %2 training rows to deal to them.</source>
        <translation>server.workers 为 %1，但只有 %2 个训练样本可供分配。</translation>
    </message>
    <message>
        <source>Worker %1 failed, and the others take over its steps. %2</source>
        <translation>工作节点 %1 失败，其步数由其他节点接手。%2</translation>
    </message>
    <message>
        <source>server.shards is %1, but the model has only %2 parameters. Use at most that many.</source>
        <translation>server.shards 为 %1，但模型只有 %2 个参数。分片数不能超过它。</translation>
    </message>
    <message>
        <source>Client %1 has no rows to validate its trials on. Raise federated.client_validation or federated.min_rows, or lower federated.clients.</source>
        <translation>客户端 %1 没有可用于验证试验的样本。请调高 federated.client_validation 或 federated.min_rows，或调低 federated.clients。</translation>
    </message>
    <message>
        <source>searching together, %1 of %2 trials</source>
        <translation>协同搜索，试验 %1 / %2</translation>
    </message>
    <message>
        <source>searching alone, %1 of %2 trials</source>
        <translation>独自搜索，试验 %1 / %2</translation>
    </message>
    <message>
        <source>Every trial diverged. Lower the ranges in tuning.space.</source>
        <translation>所有试验均发散。请调低 tuning.space 中的范围。</translation>
    </message>
    <message>
        <source>There is no vector but its own for client %1, so it tunes alone.</source>
        <translation>客户端 %1 只有自己的向量，因此独自调参。</translation>
    </message>
    <message>
        <source>A host needs a name of up to 200 characters on one line, other than “local”.</source>
        <translation>主机名称须为不超过 200 个字符的单行文本，且不能是“local”。</translation>
    </message>
    <message>
        <source>The host&apos;s folder must be a path on one line.</source>
        <translation>主机的文件夹必须是单行路径。</translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline.</source>
        <translation>“%1”由更新版本的 Paceline 写入。</translation>
    </message>
    <message>
        <source>The host&apos;s set-up must be one line of up to 4,000 characters.</source>
        <translation>主机的准备命令必须是一行，最多 4,000 个字符。</translation>
    </message>
    <message>
        <source>“%1” is no list of hosts: %2</source>
        <translation>“%1”不是主机列表：%2</translation>
    </message>
    <message>
        <source>There is no host “%1”. “paceline hosts” shows them.</source>
        <translation>没有主机“%1”。“paceline hosts”可列出所有主机。</translation>
    </message>
    <message>
        <source>The host “%1” was removed, and the run may still be at work there. Add the host and resume the run to follow it again.</source>
        <translation>主机“%1”已被移除，该运行可能仍在那里进行。添加该主机并继续运行即可重新跟踪。</translation>
    </message>
    <message>
        <source>The vectors in “%1” were made with %2 = %3, but this run has %4. Set it back, or leave tuning.vectors out.</source>
        <translation>“%1”中的向量是在 %2 = %3 时生成的，但本次运行为 %4。请改回原值，或去掉 tuning.vectors。</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not the vectors.json of a federated-tuning run.</source>
        <translation>“%1”已损坏，或不是 federated-tuning 运行的 vectors.json。</translation>
    </message>
    <message>
        <source>Worker %1 failed. %2</source>
        <translation>工作节点 %1 失败。%2</translation>
    </message>
    <message>
        <source>Name at least one run by its number. “paceline list” shows the runs.</source>
        <translation>请至少给出一个运行编号。“paceline list”可列出所有运行。</translation>
    </message>
    <message>
        <source>Say which tags to change, with --add TAG or --remove TAG.</source>
        <translation>请用 --add TAG 或 --remove TAG 指明要更改的标记。</translation>
    </message>
    <message>
        <source>Moved to the bin. For %1 days, “paceline restore %2” undoes that.</source>
        <translation>已移入回收站。%1 天内可用“paceline restore %2”撤销。</translation>
    </message>
    <message>
        <source>The runs&apos; numbers</source>
        <translation>各运行的编号</translation>
    </message>
    <message>
        <source>Give a run another name</source>
        <translation>重命名某次运行</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Replace a run&apos;s notes</source>
        <translation>替换某次运行的备注</translation>
    </message>
    <message>
        <source>The notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Add or remove tags</source>
        <translation>添加或移除标记</translation>
    </message>
    <message>
        <source>A tag to add; may be repeated</source>
        <translation>要添加的标记；可重复使用</translation>
    </message>
    <message>
        <source>A tag to remove; may be repeated</source>
        <translation>要移除的标记；可重复使用</translation>
    </message>
    <message>
        <source>Keep runs, but leave them out of the list</source>
        <translation>保留运行，但不在列表中显示</translation>
    </message>
    <message>
        <source>Move runs to the bin</source>
        <translation>将运行移入回收站</translation>
    </message>
    <message>
        <source>Remove them at once; this cannot be undone</source>
        <translation>立即删除；此操作无法撤销</translation>
    </message>
    <message>
        <source>Bring runs back from the bin or the archive</source>
        <translation>从回收站或归档中恢复运行</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not “%2”.</source>
        <translation>%1 必须是整数，而不是“%2”。</translation>
    </message>
    <message>
        <source>Submit with sbatch; the next six imply it</source>
        <translation>用 sbatch 提交；以下六项隐含此项</translation>
    </message>
    <message>
        <source>Slurm&apos;s partition</source>
        <translation>Slurm 分区</translation>
    </message>
    <message>
        <source>The Slurm account to charge</source>
        <translation>用于计费的 Slurm 账户</translation>
    </message>
    <message>
        <source>Slurm nodes, with a rank or more on each</source>
        <translation>Slurm 节点数，每个节点至少一个 rank</translation>
    </message>
    <message>
        <source>GPUs on each Slurm node</source>
        <translation>每个 Slurm 节点的 GPU 数</translation>
    </message>
    <message>
        <source>Slurm&apos;s time limit, as in 90 (minutes) or 4:00:00</source>
        <translation>Slurm 时间限制，如 90（分钟）或 4:00:00</translation>
    </message>
    <message>
        <source>Passed to sbatch as it is, as in --mem=16G; may be repeated</source>
        <translation>原样传给 sbatch，例如 --mem=16G；可重复</translation>
    </message>
    <message>
        <source>Run on a host or any ssh destination; a study spreads over several, “local” among them</source>
        <translation>在某台主机或任意 ssh 目标上运行；研究可分布到多台，包括“local”</translation>
    </message>
    <message>
        <source>List the files of a script that a host gets, and run nothing</source>
        <translation>列出主机将收到的脚本文件，不运行任何内容</translation>
    </message>
    <message>
        <source>Run as that many MPI processes</source>
        <translation>以这么多个 MPI 进程运行</translation>
    </message>
    <message>
        <source>Further machines for the ranks</source>
        <translation>供各 rank 使用的其他机器</translation>
    </message>
    <message>
        <source>Under your own mpiexec or srun, a run stays in the foreground on those ranks.</source>
        <translation>在你自己的 mpiexec 或 srun 下，运行会留在这些 rank 的前台。</translation>
    </message>
    <message>
        <source>--ranks is %1, but the launcher has started %2.</source>
        <translation>--ranks 为 %1，但启动器启动了 %2 个。</translation>
    </message>
    <message>
        <source>%1 is required, as in: paceline serve-autolrs --min_lr 1e-3 --max_lr 1 --port 12315</source>
        <translation>必须提供 %1，例如：paceline serve-autolrs --min_lr 1e-3 --max_lr 1 --port 12315</translation>
    </message>
    <message>
        <source>%1 must be a number above 0, not “%2”.</source>
        <translation>%1 必须是大于 0 的数，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 必须是 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--min_lr (%1) is above --max_lr (%2).</source>
        <translation>--min_lr（%1）大于 --max_lr（%2）。</translation>
    </message>
    <message>
        <source>Search the learning rate for your own training scripts</source>
        <translation>为你自己的训练脚本搜索学习率</translation>
    </message>
    <message>
        <source>The lowest rate to try</source>
        <translation>要尝试的最低学习率</translation>
    </message>
    <message>
        <source>The highest rate to try</source>
        <translation>要尝试的最高学习率</translation>
    </message>
    <message>
        <source>The TCP port, by habit 12315; 0 takes any free one</source>
        <translation>TCP 端口，通常为 12315；0 表示任选空闲端口</translation>
    </message>
    <message>
        <source>The address to listen on</source>
        <translation>要监听的地址</translation>
    </message>
    <message>
        <source>How many connections form one training job</source>
        <translation>组成一个训练作业的连接数</translation>
    </message>
    <message>
        <source>Also serve the other users of this machine</source>
        <translation>同时为本机的其他用户提供服务</translation>
    </message>
    <message>
        <source>“%1” is written.</source>
        <translation>已写入“%1”。</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>文件未写入。</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>正在写入“%1”…</translation>
    </message>
    <message>
        <source>Export weights</source>
        <translation>导出权重</translation>
    </message>
    <message>
        <source>PyTorch state dict (*.pt)</source>
        <translation>PyTorch state dict (*.pt)</translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation>Safetensors (*.safetensors)</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>保存预测结果</translation>
    </message>
    <message>
        <source>There is a host named “%1” already.</source>
        <translation>已有名为“%1”的主机。</translation>
    </message>
    <message>
        <source>Find a result or setting</source>
        <translation>查找结果或设置</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>“%1” failed</source>
        <translation>“%1”失败</translation>
    </message>
    <message>
        <source>“%1” has finished</source>
        <translation>“%1”已完成</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>使用的核心数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Resident memory</source>
        <translation>常驻内存</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>schedule.manual lists rising steps with positive rates, as in “500: 0.01, 900: 0.001”. “%1” does not fit.</source>
        <translation>schedule.manual 应列出递增的步数及正的学习率，例如“500: 0.01, 900: 0.001”。“%1”不符合要求。</translation>
    </message>
    <message>
        <source>“%1”, line %2: expected a step above the last one and a rate, not “%3”.</source>
        <translation>“%1”，第 %2 行：应为比上一行更大的步数和一个学习率，而不是“%3”。</translation>
    </message>
    <message>
        <source>“%1” holds no schedule: it needs rows under the columns step and lr. “paceline export ID --schedule FILE” writes one.</source>
        <translation>“%1”中没有调度：需要 step 和 lr 两列下的数据行。可用“paceline export ID --schedule FILE”生成。</translation>
    </message>
    <message>
        <source>data.label can only choose between the fine and the coarse classes of CIFAR-100.</source>
        <translation>data.label 只能在 CIFAR-100 的细类和粗类之间选择。</translation>
    </message>
    <message>
        <source>The file is cut short in image %1.</source>
        <translation>文件在第 %1 张图像处被截断。</translation>
    </message>
    <message>
        <source>The label of image %1 is none of CIFAR&apos;s.</source>
        <translation>第 %1 张图像的标签不属于 CIFAR。</translation>
    </message>
    <message>
        <source>This is CIFAR-10.</source>
        <translation>这是 CIFAR-10。</translation>
    </message>
    <message>
        <source>This is CIFAR-100, with its coarse classes.</source>
        <translation>这是 CIFAR-100，使用粗类。</translation>
    </message>
    <message>
        <source>This is CIFAR-100, with its fine classes. data.label can be coarse.</source>
        <translation>这是 CIFAR-100，使用细类。data.label 可设为 coarse。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 clients.</source>
        <translation>客户端数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Its format is %1, but that of the first file is %2. Keep only the data in the folder, or name one file.</source>
        <translation>其格式为 %1，但第一个文件为 %2。请在文件夹中只保留数据，或指定单个文件。</translation>
    </message>
    <message>
        <source>Its rows have the shape %1, but those of the first file have %2.</source>
        <translation>其样本形状为 %1，但第一个文件的为 %2。</translation>
    </message>
    <message>
        <source>It has a file for each client, so set federated.partition to files, not column.</source>
        <translation>每个客户端各有一个文件，因此请将 federated.partition 设为 files，而不是 column。</translation>
    </message>
    <message>
        <source>These files have columns that the first lacks, which are left out: %1.</source>
        <translation>以下文件含有第一个文件所没有的列，这些列不予使用：%1。</translation>
    </message>
    <message>
        <source>Columns that not every file has are left out: %1.</source>
        <translation>并非每个文件都有的列不予使用：%1。</translation>
    </message>
    <message>
        <source>More files have notes of their own, which paceline inspect shows: %1.</source>
        <translation>还有一些文件有各自的说明，可用 paceline inspect 查看：%1。</translation>
    </message>
    <message>
        <source>The clients&apos; own test rows are joined into one test set.</source>
        <translation>各客户端自己的测试样本已合并为一个测试集。</translation>
    </message>
    <message>
        <source>The clients&apos; own validation rows are left out, and on several ranks their test rows too.</source>
        <translation>客户端自带的验证样本不予使用；在多个 rank 上，其测试样本也不使用。</translation>
    </message>
    <message>
        <source>Each of the %1 files or folders is a client.</source>
        <translation>%1 个文件或文件夹各为一个客户端。</translation>
    </message>
    <message>
        <source>The rows of %1 files or folders are joined. With federated.partition = files, each is a client.</source>
        <translation>已合并 %1 个文件或文件夹的样本。设置 federated.partition = files 后，每个即为一个客户端。</translation>
    </message>
    <message>
        <source>The data has %1 clients, but this method takes at most %2.</source>
        <translation>数据有 %1 个客户端，但此方法最多支持 %2 个。</translation>
    </message>
    <message>
        <source>No column is left to learn from.</source>
        <translation>没有剩下可供学习的列。</translation>
    </message>
    <message>
        <source>Empty columns are left out: %1.</source>
        <translation>已排除空列：%1。</translation>
    </message>
    <message>
        <source>Text columns are one-hot encoded, with a feature for each category: %1.</source>
        <translation>文本列采用独热编码，每个类别一个特征：%1。</translation>
    </message>
    <message>
        <source>Missing numbers are filled with the mean of the training rows: %1.</source>
        <translation>缺失的数值用训练样本的均值填充：%1。</translation>
    </message>
    <message>
        <source>Missing categories are filled with zeros: %1.</source>
        <translation>缺失的类别用零填充：%1。</translation>
    </message>
    <message>
        <source>The categories make more than the limit of %1 features.</source>
        <translation>这些类别产生的特征超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Categories that no training row has count as missing: %1.</source>
        <translation>训练样本中未出现的类别视为缺失：%1。</translation>
    </message>
    <message>
        <source>%1 names the column “%2”, but the columns are %3.</source>
        <translation>%1 指定了列“%2”，但现有的列是 %3。</translation>
    </message>
    <message>
        <source>No column is left to be the label.</source>
        <translation>没有剩下可作为标签的列。</translation>
    </message>
    <message>
        <source>It has no column “%1”, which the training rows have. Its columns are %2.</source>
        <translation>缺少训练样本中的列“%1”。现有的列是 %2。</translation>
    </message>
    <message>
        <source>federated.partition is column, so data.client must name one of %1.</source>
        <translation>federated.partition 为 column，因此 data.client 必须是下列之一：%1。</translation>
    </message>
    <message>
        <source>The column “%1” names the clients.</source>
        <translation>列“%1”标明客户端。</translation>
    </message>
    <message>
        <source>The label is taken to be the column “%1”. data.label chooses another.</source>
        <translation>已将列“%1”作为标签。可用 data.label 另选。</translation>
    </message>
    <message>
        <source>The column “%1” is the label, so it cannot be in data.ignore, data.client or data.group.</source>
        <translation>列“%1”是标签，因此不能出现在 data.ignore、data.client 或 data.group 中。</translation>
    </message>
    <message>
        <source>It has only one column. If there are more, set data.separator.</source>
        <translation>只有一列。如果实际有多列，请设置 data.separator。</translation>
    </message>
    <message>
        <source>The image cannot be read (%1). Remove it, or save it again as PNG or JPEG.</source>
        <translation>无法读取图像（%1）。请移除它，或重新保存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>An image may have from 1 to %1 pixels, but this one has %2.</source>
        <translation>图像的像素数须在 1 到 %1 之间，但这张有 %2。</translation>
    </message>
    <message>
        <source>The workbook is encrypted. Save it without a password.</source>
        <translation>工作簿已加密。请去掉密码后保存。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>This is neither a PNG nor a JPEG image. Remove it, or save it again as one.</source>
        <translation>这既不是 PNG 也不是 JPEG 图像。请移除它，或重新保存为这两种格式之一。</translation>
    </message>
    <message>
        <source>It holds images, but the training rows have the shape %1.</source>
        <translation>其中是图像，但训练样本的形状为 %1。</translation>
    </message>
    <message>
        <source>The images are scaled and cropped to %1×%1. data.image_size changes that.</source>
        <translation>图像已缩放并裁剪为 %1×%1。可用 data.image_size 更改。</translation>
    </message>
    <message>
        <source>Its folders, %1, are splits and not classes. Within each, put the images into a folder for each class.</source>
        <translation>它的文件夹 %1 是数据划分而不是类别。请在每个文件夹内按类别分别存放图像。</translation>
    </message>
    <message>
        <source>Its images have no classes. Put them into a folder for each class, and name the folder above those.</source>
        <translation>这些图像没有类别。请按类别放入各自的文件夹，并指定其上级文件夹。</translation>
    </message>
    <message>
        <source>It holds no PNG or JPEG image.</source>
        <translation>其中没有 PNG 或 JPEG 图像。</translation>
    </message>
    <message>
        <source>The folders&apos; names are not UTF-8. If they are garbled, set data.encoding.</source>
        <translation>文件夹名称不是 UTF-8。若出现乱码，请设置 data.encoding。</translation>
    </message>
    <message>
        <source>Files that are no PNG or JPEG image of a class are skipped: %1, such as “%2”.</source>
        <translation>已跳过不是某类别 PNG 或 JPEG 图像的文件：共 %1 个，例如“%2”。</translation>
    </message>
    <message>
        <source>This is not a NumPy file.</source>
        <translation>这不是 NumPy 文件。</translation>
    </message>
    <message>
        <source>Its type is neither a plain number nor a string. Convert the array with .astype(&quot;float32&quot;), or labels with .astype(str), before saving it.</source>
        <translation>其类型既不是普通数值也不是字符串。保存前请用 .astype(&quot;float32&quot;) 转换数组，标签则用 .astype(str)。</translation>
    </message>
    <message>
        <source>Its header is damaged.</source>
        <translation>文件头已损坏。</translation>
    </message>
    <message>
        <source>It holds strings where numbers are needed. Save such a table as CSV.</source>
        <translation>在需要数值的地方出现了字符串。这类表格请保存为 CSV。</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 different characters.</source>
        <translation>文本中不同字符的数量超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>As plain text it has %1 characters, too few for one row of data.context = %2. If it is a table, set data.format to csv.</source>
        <translation>作为纯文本它只有 %1 个字符，不足以构成 data.context = %2 的一个样本。如果它是表格，请将 data.format 设为 csv。</translation>
    </message>
    <message>
        <source>This is plain text, cut into rows of %1 characters. A model such as lstm learns to predict the next character.</source>
        <translation>这是纯文本，已切分为每个 %1 字符的样本。lstm 等模型将学习预测下一个字符。</translation>
    </message>
    <message>
        <source>The files have more than %1 different labels, such as “%2”.</source>
        <translation>这些文件有超过 %1 种不同的标签，例如“%2”。</translation>
    </message>
    <message>
        <source>Characters that the training text lacks are read as spaces: %1.</source>
        <translation>训练文本中没有的字符被读作空格：%1。</translation>
    </message>
    <message>
        <source>The run is from a newer version of Paceline.</source>
        <translation>该运行来自更新版本的 Paceline。</translation>
    </message>
    <message>
        <source>New rows need the format of the training rows, %1.</source>
        <translation>新样本须与训练样本格式相同，即 %1。</translation>
    </message>
    <message>
        <source>Its test rows are predicted.</source>
        <translation>将预测其中的测试样本。</translation>
    </message>
    <message>
        <source>The format of “%1” is %2, but that of the training rows is %3.</source>
        <translation>“%1”的格式为 %2，但训练样本的格式为 %3。</translation>
    </message>
    <message>
        <source>It holds more than %1 files or %2 MiB, the most that are unpacked into “%3”. Unpack it yourself, or set TMPDIR to a larger disk.</source>
        <translation>其内容超过 %1 个文件或 %2 MiB，即解压到“%3”的上限。请自行解压，或将 TMPDIR 设到更大的磁盘。</translation>
    </message>
    <message>
        <source>“%1” cannot be unpacked.</source>
        <translation>无法解压“%1”。</translation>
    </message>
    <message>
        <source>This is an office document. Save the sheet as .xlsx or CSV.</source>
        <translation>这是办公文档。请将工作表保存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This build of Paceline has no Qt, so it cannot run a script.</source>
        <translation>此 Paceline 构建不含 Qt，因此无法运行脚本。</translation>
    </message>
    <message>
        <source>Such a run is trained by a script, through serve-autolrs. Start the script again.</source>
        <translation>这类运行由脚本通过 serve-autolrs 训练。请重新启动脚本。</translation>
    </message>
    <message>
        <source>The model draws random numbers or changes its statistics in evaluation mode too, as one does that was traced in training mode. In Python, torch.jit.script(model).save(&quot;model.pt&quot;) keeps both modes, and F.dropout needs training=self.training.</source>
        <translation>该模型在评估模式下也会生成随机数或更改统计量，在训练模式下 trace 的模型即是如此。在 Python 中，torch.jit.script(model).save(&quot;model.pt&quot;) 可保留两种模式，且 F.dropout 需要 training=self.training。</translation>
    </message>
    <message>
        <source>Running on %1 MPI ranks.</source>
        <translation>正在 %1 个 MPI rank 上运行。</translation>
    </message>
    <message>
        <source>Rank %1 on %2 has Paceline %3, but rank 0 has %4.</source>
        <translation>%2 上的 rank %1 使用 Paceline %3，但 rank 0 使用 %4。</translation>
    </message>
    <message>
        <source>Rank %1 on %2 has read other data than rank 0. Every machine needs the same files.</source>
        <translation>%2 上的 rank %1 读到的数据与 rank 0 不同。每台机器都需要相同的文件。</translation>
    </message>
    <message>
        <source>The input scaling is too large for the metadata, so it is in “%1”.</source>
        <translation>输入缩放参数太大，无法放入元数据，已存入“%1”。</translation>
    </message>
    <message>
        <source>Run %1 was trained by a script of its own, which has the weights.</source>
        <translation>运行 %1 由单独的脚本训练，权重在该脚本处。</translation>
    </message>
    <message>
        <source>The model of run %1 is its script&apos;s. The weights are in “%2”.</source>
        <translation>运行 %1 的模型属于其脚本。权重位于“%2”。</translation>
    </message>
    <message>
        <source>Run %1 has not finished, so it has no trained model yet.</source>
        <translation>运行 %1 尚未完成，还没有训练好的模型。</translation>
    </message>
    <message>
        <source>Stopping a run saves its weights too.</source>
        <translation>停止运行也会保存其权重。</translation>
    </message>
    <message>
        <source>Run %1 has a model for each client. Choose one with --client.</source>
        <translation>运行 %1 的每个客户端各有一个模型。请用 --client 选择。</translation>
    </message>
    <message>
        <source>Run %1 has no such model: “%2” does not exist.</source>
        <translation>运行 %1 没有这个模型：“%2”不存在。</translation>
    </message>
    <message>
        <source>The run is stopped, and may not have come that far.</source>
        <translation>该运行已停止，可能尚未进行到这一步。</translation>
    </message>
    <message>
        <source>“%1” must end in .safetensors, or in .pt for a PyTorch state dict.</source>
        <translation>“%1”必须以 .safetensors 结尾；PyTorch state dict 则以 .pt 结尾。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>文件已损坏。</translation>
    </message>
    <message>
        <source>“%1” is not empty. A backup goes into a new folder.</source>
        <translation>“%1”不是空的。备份须放入新文件夹。</translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline. Update Paceline to import it.</source>
        <translation>“%1”由更新版本的 Paceline 写入。请更新 Paceline 后再导入。</translation>
    </message>
    <message>
        <source>Runs imported: %1.</source>
        <translation>已导入的运行：%1。</translation>
    </message>
    <message>
        <source>Already in the history: %1.</source>
        <translation>已在历史记录中：%1。</translation>
    </message>
    <message>
        <source>A schedule is that of one run. Choose exactly one.</source>
        <translation>调度只对应一次运行。请恰好选择一个。</translation>
    </message>
    <message>
        <source>Run %1 has recorded no rates.</source>
        <translation>运行 %1 没有记录学习率。</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is no file of runs that Paceline exported.</source>
        <translation>“%1”已损坏，或不是 Paceline 导出的运行文件。</translation>
    </message>
    <message>
        <source>Up to here, the points are those of run %1.</source>
        <translation>到此为止的数据点来自运行 %1。</translation>
    </message>
    <message>
        <source>Run %1 has no checkpoint yet. Pausing a run writes one.</source>
        <translation>运行 %1 还没有检查点。暂停运行即可写入一个。</translation>
    </message>
    <message>
        <source>The checkpoint of run %1 is on its host. “paceline fetch %1”, or Run › Fetch, copies it here.</source>
        <translation>运行 %1 的检查点在其主机上。可用“paceline fetch %1”或 运行 › 取回权重和检查点 复制到本机。</translation>
    </message>
    <message>
        <source>Only runs of train, federated and parameter-server can be branched from.</source>
        <translation>只能从 train、federated 和 parameter-server 的运行创建分支。</translation>
    </message>
    <message>
        <source>A run with clients of its own cannot be branched from.</source>
        <translation>使用自定义客户端的运行无法创建分支。</translation>
    </message>
    <message>
        <source>A branch runs on this machine, but the data is only on the host. Branch there.</source>
        <translation>分支在本机运行，但数据只在主机上。请在该主机上创建分支。</translation>
    </message>
    <message>
        <source>A branch is one run, not a study.</source>
        <translation>分支是单次运行，不能是研究。</translation>
    </message>
    <message>
        <source>A branch cannot switch privacy on or off: ε must cover every round.</source>
        <translation>分支不能开启或关闭隐私：ε 必须涵盖每一轮。</translation>
    </message>
    <message>
        <source>A branch cannot change %1: the checkpoint depends on it.</source>
        <translation>分支不能更改 %1：检查点依赖于它。</translation>
    </message>
    <message>
        <source>A branch can change %1, but not from or to 0.</source>
        <translation>分支可以更改 %1，但不能从 0 改起或改为 0。</translation>
    </message>
    <message>
        <source>The checkpoint is at step %1, so raise %2 above that.</source>
        <translation>检查点位于第 %1 步，请将 %2 设得比它大。</translation>
    </message>
    <message>
        <source>The run has used up its budget, and a branch adds to what it spent. Raise privacy.epsilon above %1.</source>
        <translation>该运行已用完预算，分支会继续累加。请将 privacy.epsilon 提高到 %1 以上。</translation>
    </message>
    <message>
        <source>A run&apos;s name has 1 to %1 characters.</source>
        <translation>运行名称须为 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>A run&apos;s notes have at most %1 characters.</source>
        <translation>运行的备注最多 %1 个字符。</translation>
    </message>
    <message>
        <source>A run has at most %1 tags, of at most %2 characters.</source>
        <translation>每次运行最多 %1 个标记，每个最多 %2 个字符。</translation>
    </message>
    <message>
        <source>Run %1 is active. Stop it before deleting it.</source>
        <translation>运行 %1 仍在进行。请先停止再删除。</translation>
    </message>
    <message>
        <source>Run %1 is trained by a script, so only the script can do that.</source>
        <translation>运行 %1 由脚本训练，只有该脚本能执行此操作。</translation>
    </message>
    <message>
        <source>A rate is a positive number, such as 0.01.</source>
        <translation>学习率须为正数，例如 0.01。</translation>
    </message>
    <message>
        <source>Run %1 has no single rate that could be set by hand.</source>
        <translation>运行 %1 没有可手动设置的单一学习率。</translation>
    </message>
    <message>
        <source>Run %1 is not running. Branch from it to go on with another rate.</source>
        <translation>运行 %1 未在进行。可从它创建分支，以其他学习率继续。</translation>
    </message>
    <message>
        <source>The condition on %1 lacks a value.</source>
        <translation>关于 %1 的条件缺少值。</translation>
    </message>
    <message>
        <source>No run has a setting or result “%1”.</source>
        <translation>没有哪次运行含有设置或结果“%1”。</translation>
    </message>
    <message>
        <source>The method %1 runs on the processor.</source>
        <translation>方法 %1 在处理器上运行。</translation>
    </message>
    <message>
        <source>device is cpu.</source>
        <translation>device 为 cpu。</translation>
    </message>
    <message>
        <source>This build of Paceline has no CUDA.</source>
        <translation>此 Paceline 构建不含 CUDA。</translation>
    </message>
    <message>
        <source>--gpus would hold GPUs that the run cannot use.</source>
        <translation>--gpus 会占用该运行无法使用的 GPU。</translation>
    </message>
    <message>
        <source>Leave it out, or give --gpus 0 if it is the host&apos;s default.</source>
        <translation>请去掉该项；若它是主机的默认值，请指定 --gpus 0。</translation>
    </message>
    <message>
        <source>%1: “%2” has changed since run %3 of the study. Put it back, or duplicate the study instead.</source>
        <translation>%1：“%2”在该研究的运行 %3 之后已更改。请将其还原，或改为复制该研究。</translation>
    </message>
    <message>
        <source>Clients of your own train in one Python process, so they cannot use several ranks.</source>
        <translation>自定义客户端在同一个 Python 进程中训练，因此无法使用多个 rank。</translation>
    </message>
    <message>
        <source>Only a study spreads over several hosts. For one run on several machines, use --ranks and --rank-hosts.</source>
        <translation>只有研究才能分布到多台主机。若要让单次运行使用多台机器，请用 --ranks 和 --rank-hosts。</translation>
    </message>
    <message>
        <source>The study has all of these runs already. Give it more seeds, values or variants.</source>
        <translation>该研究已包含所有这些运行。请添加种子、取值或变体。</translation>
    </message>
    <message>
        <source>The study has changed meanwhile. Try again.</source>
        <translation>该研究在此期间已更改。请重试。</translation>
    </message>
    <message>
        <source>%1 is a path on a host, so choose that host to run on.</source>
        <translation>%1 是主机上的路径，请选择在该主机上运行。</translation>
    </message>
    <message>
        <source>%1 ended before the run did: %2</source>
        <translation>%1 在运行结束前退出：%2</translation>
    </message>
    <message>
        <source>Rank %1 on %2 was lost. Resume the run to go on from its last checkpoint.</source>
        <translation>%2 上的 rank %1 已丢失。继续该运行即可从最近的检查点接着训练。</translation>
    </message>
    <message>
        <source>sparse-sgd shares one memory among its threads, so it cannot use several ranks.</source>
        <translation>sparse-sgd 的各线程共享同一内存，因此不能使用多个 rank。</translation>
    </message>
    <message>
        <source>This mpiexec is Open MPI&apos;s, but Paceline needs MPICH&apos;s. Use that, or --ranks.</source>
        <translation>这个 mpiexec 属于 Open MPI，但 Paceline 需要 MPICH 的。请改用后者，或使用 --ranks。</translation>
    </message>
    <message>
        <source>Add --mpi=pmi2 to srun for its tasks to be the ranks of one run, or --ranks 1 for each to be a run of its own.</source>
        <translation>给 srun 加上 --mpi=pmi2，使其任务成为同一运行的各个 rank；或加上 --ranks 1，使每个任务各为一次运行。</translation>
    </message>
    <message>
        <source>--sbatch: the arguments must be on one line, of up to 10,000 characters in all.</source>
        <translation>--sbatch：参数必须写在一行内，总计不超过 10,000 个字符。</translation>
    </message>
    <message>
        <source>--sbatch: “%1” is no option of sbatch, such as --mem=16G.</source>
        <translation>--sbatch：“%1”不是 sbatch 的选项（例如 --mem=16G）。</translation>
    </message>
    <message>
        <source>--sbatch: a run is one job, not an array. A study makes many.</source>
        <translation>--sbatch：一个运行是一个作业，而不是作业数组。研究可生成多个作业。</translation>
    </message>
    <message>
        <source>“%1” is no ssh destination. Give a name from your ssh config, user@machine or ssh://user@machine:port.</source>
        <translation>“%1”不是 ssh 目标。请给出 ssh 配置中的名称、user@machine 或 ssh://user@machine:port。</translation>
    </message>
    <message>
        <source>--ranks must be a whole number from 1 to %1.</source>
        <translation>--ranks 必须是 1 到 %1 之间的整数。</translation>
    </message>
    <message>
        <source>--rank-hosts: “%1” is no machine&apos;s name.</source>
        <translation>--rank-hosts：“%1”不是机器名。</translation>
    </message>
    <message>
        <source>--rank-hosts needs --ranks of 2 or more.</source>
        <translation>--rank-hosts 要求 --ranks 至少为 2。</translation>
    </message>
    <message>
        <source>“%1” is no name of a Slurm partition or account.</source>
        <translation>“%1”不是 Slurm 分区或账户的名称。</translation>
    </message>
    <message>
        <source>The time limit “%1” is in none of Slurm&apos;s forms, such as 90 (minutes), 4:00:00 or 2-12 (days and hours).</source>
        <translation>时间限制“%1”不符合 Slurm 的格式，如 90（分钟）、4:00:00 或 2-12（天和小时）。</translation>
    </message>
    <message>
        <source>A job can have up to %1 nodes, with up to 64 GPUs each.</source>
        <translation>一个作业最多 %1 个节点，每个节点最多 64 个 GPU。</translation>
    </message>
    <message>
        <source>This is no TorchScript file (%1). In Python, torch.jit.script(model).save(&quot;model.pt&quot;) writes one.</source>
        <translation>这不是 TorchScript 文件（%1）。在 Python 中可用 torch.jit.script(model).save(&quot;model.pt&quot;) 生成。</translation>
    </message>
    <message>
        <source>The model has no parameter to train. Save it without freezing it.</source>
        <translation>模型没有可训练的参数。保存时请不要冻结。</translation>
    </message>
    <message>
        <source>The model in “%1” failed on a batch of %2 rows: %3</source>
        <translation>“%1”中的模型在处理 %2 个样本的批次时失败：%3</translation>
    </message>
    <message>
        <source>The model fails on the data&apos;s rows, of which two have the shape %1: %2</source>
        <translation>模型无法处理数据中的样本（两个样本的形状为 %1）：%2</translation>
    </message>
    <message>
        <source>For two rows the model gives the shape %1, but the data needs %2: an output for each class, or one in a regression.</source>
        <translation>对两个样本，模型输出的形状为 %1，但数据需要 %2：每个类别一个输出，回归则为一个。</translation>
    </message>
    <message>
        <source>The model&apos;s output has no gradient. It must give logits, not a class.</source>
        <translation>模型的输出没有梯度。它必须输出 logits，而不是类别。</translation>
    </message>
    <message>
        <source>“%1” is a TorchScript model. As model.file, it starts from its own weights. This line of Python takes them out: %2</source>
        <translation>“%1”是 TorchScript 模型。用作 model.file 时，它会从自带的权重开始。这行 Python 代码可提取权重：%2</translation>
    </message>
    <message>
        <source>“%1” is a whole pickled model, which only Python can read, with its class imported. If you trust the file, this line of Python converts it: %2</source>
        <translation>“%1”是用 pickle 保存的完整模型，只有导入了其类的 Python 才能读取。如果你信任此文件，这行 Python 代码可转换它：%2</translation>
    </message>
    <message>
        <source>“%1” is damaged, or holds no weights. In Python, torch.save(model.state_dict(), &quot;start.pt&quot;) writes them.</source>
        <translation>“%1”已损坏或不含权重。在 Python 中可用 torch.save(model.state_dict(), &quot;start.pt&quot;) 写出权重。</translation>
    </message>
    <message>
        <source>The tensor “%1” has the type %2, which Paceline cannot store.</source>
        <translation>张量“%1”的类型为 %2，Paceline 无法存储。</translation>
    </message>
    <message>
        <source>The data is empty, or changed while it was being uploaded.</source>
        <translation>数据为空，或在上传过程中发生了变化。</translation>
    </message>
    <message>
        <source>The run is no longer in “%1”.</source>
        <translation>该运行已不在“%1”中。</translation>
    </message>
    <message>
        <source>The run has not stopped yet.</source>
        <translation>该运行尚未停止。</translation>
    </message>
    <message>
        <source>Paceline is not installed on %1.</source>
        <translation>%1 上未安装 Paceline。</translation>
    </message>
    <message>
        <source>%1 has another build of Paceline %2, and both ends must be the same.</source>
        <translation>%1 上是 Paceline %2 的另一个构建，而两端必须相同。</translation>
    </message>
    <message>
        <source>%1 has Paceline %2, but this is %3, and both ends must be the same.</source>
        <translation>%1 上是 Paceline %2，而本机是 %3，两端版本必须相同。</translation>
    </message>
    <message>
        <source>Install it from the Hosts dialog, or with “paceline hosts install %1”.</source>
        <translation>请在“主机”对话框中安装，或使用“paceline hosts install %1”。</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>在 %1 上：%2</translation>
    </message>
    <message>
        <source>%1 runs %2, so this machine&apos;s Paceline for %3 cannot be copied to it. Build Paceline %4 there, and put it on the PATH.</source>
        <translation>%1 运行的是 %2，因此无法把本机适用于 %3 的 Paceline 复制过去。请在那里构建 Paceline %4，并加入 PATH。</translation>
    </message>
    <message>
        <source>The other end sent something that Paceline does not accept (%1).</source>
        <translation>对端发送了 Paceline 不接受的内容（%1）。</translation>
    </message>
    <message>
        <source>connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>link lost: %1</source>
        <translation>连接中断：%1</translation>
    </message>
    <message>
        <source>Run %1 is not on a host.</source>
        <translation>运行 %1 不在远程主机上。</translation>
    </message>
    <message>
        <source>packing the program</source>
        <translation>正在打包程序</translation>
    </message>
    <message>
        <source>The program could not be packed. %1</source>
        <translation>无法打包程序。%1</translation>
    </message>
    <message>
        <source>This Paceline does not carry its libraries. Make an archive with “./dev package”, and pass it to “paceline hosts install” with --archive.</source>
        <translation>此 Paceline 未自带依赖库。请用“./dev package”制作压缩包，再通过 --archive 传给“paceline hosts install”。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (unused: this build has no CUDA)</source>
        <translation>%1（未使用：此构建不含 CUDA）</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心数</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>sbatch is there</source>
        <translation>已找到 sbatch</translation>
    </message>
    <message>
        <source>%1 is set up as a Slurm cluster, but has no sbatch on the PATH that ssh gives a command.</source>
        <translation>%1 被设为 Slurm 集群，但 ssh 命令的 PATH 中没有 sbatch。</translation>
    </message>
    <message>
        <source>copying, %1 of %2 MB</source>
        <translation>正在复制，%1 / %2 MB</translation>
    </message>
    <message>
        <source>“%1” must be a folder that only you can open.</source>
        <translation>“%1”必须是只有你能打开的文件夹。</translation>
    </message>
    <message>
        <source>Slurm job %1 runs on %2.</source>
        <translation>Slurm 作业 %1 在 %2 上运行。</translation>
    </message>
    <message>
        <source>The job has no temporary folder: %1</source>
        <translation>作业没有临时文件夹：%1</translation>
    </message>
    <message>
        <source>The job&apos;s time limit was near, so another job goes on with the run.</source>
        <translation>作业即将达到时限，因此由另一个作业继续该运行。</translation>
    </message>
    <message>
        <source>The job&apos;s time limit was near. Resume the run to submit another.</source>
        <translation>作业已接近时间限制。继续该运行即可提交新的作业。</translation>
    </message>
    <message>
        <source>Slurm did not take the job. %1</source>
        <translation>Slurm 未接受该作业。%1</translation>
    </message>
    <message>
        <source>waiting for Slurm job %1 to end</source>
        <translation>正在等待 Slurm 作业 %1 结束</translation>
    </message>
    <message>
        <source>Slurm job %1</source>
        <translation>Slurm 作业 %1</translation>
    </message>
    <message>
        <source>Slurm job %1 waits: %2</source>
        <translation>Slurm 作业 %1 正在等待：%2</translation>
    </message>
    <message>
        <source>Slurm job %1 has completed; waiting for its results to show</source>
        <translation>Slurm 作业 %1 已完成；正在等待结果出现</translation>
    </message>
    <message>
        <source>Slurm job %1 ended before the run did (%2). Resume the run to go on from its last checkpoint.</source>
        <translation>Slurm 作业 %1 在运行完成前结束（%2）。继续该运行即可从最近的检查点接着训练。</translation>
    </message>
    <message>
        <source>no longer listed</source>
        <translation>已不在列表中</translation>
    </message>
    <message>
        <source>A login script on %1, such as .bashrc, waits for input or starts another shell. Have it do that only in an interactive shell.</source>
        <translation>%1 上的登录脚本（如 .bashrc）在等待输入或启动了另一个 shell。请让它只在交互式 shell 中这样做。</translation>
    </message>
    <message>
        <source>Install the OpenSSH client.</source>
        <translation>请安装 OpenSSH 客户端。</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>%1 prints too much on signing in. Check its login scripts.</source>
        <translation>%1 在登录时输出过多内容。请检查其登录脚本。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so somebody may be listening in. If its administrator confirms the change, remove the old key with ssh-keygen -R.</source>
        <translation>%1 的主机密钥已变更，可能有人在窃听。如果其管理员确认了这一变更，请用 ssh-keygen -R 删除旧密钥。</translation>
    </message>
    <message>
        <source>The host key of %1 is not known. Test the host in the window or in a terminal, and confirm its fingerprint.</source>
        <translation>%1 的主机密钥未知。请在窗口或终端中测试该主机，并确认其指纹。</translation>
    </message>
    <message>
        <source>%1 did not accept your key or password. ssh says: %2</source>
        <translation>%1 未接受你的密钥或密码。ssh 提示：%2</translation>
    </message>
    <message>
        <source>A command on %1 ended with status %2. %3</source>
        <translation>%1 上的命令以状态 %2 退出。%3</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>无法连接到 %1。</translation>
    </message>
    <message>
        <source>The connection to %1 broke.</source>
        <translation>与 %1 的连接已中断。</translation>
    </message>
    <message>
        <source>“%1” is no plain file, so it cannot be uploaded.</source>
        <translation>“%1”不是普通文件，无法上传。</translation>
    </message>
    <message>
        <source>hashing %1, %2%</source>
        <translation>正在计算 %1 的哈希，%2%</translation>
    </message>
    <message>
        <source>uploading %1, %2%</source>
        <translation>正在上传 %1，%2%</translation>
    </message>
    <message>
        <source>fetching the weights, %1 MB</source>
        <translation>正在取回权重，%1 MB</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of “%2”: %3.</source>
        <translation>无法监听“%2”的端口 %1：%3。</translation>
    </message>
    <message>
        <source>The script at %1 sent “%2”, but %3 was expected.</source>
        <translation>位于 %1 的脚本发送了“%2”，但应为%3。</translation>
    </message>
    <message>
        <source>The script at %1 sent a message longer than the limit of %2 bytes.</source>
        <translation>位于 %1 的脚本发送的消息超过了 %2 字节的上限。</translation>
    </message>
    <message>
        <source>The first line is not the one that paceline.init writes.</source>
        <translation>第一行不是 paceline.init 写出的内容。</translation>
    </message>
    <message>
        <source>The script speaks another version of the protocol than %1. Install the Python package that came with this Paceline.</source>
        <translation>脚本使用的协议版本不是 %1。请安装此 Paceline 附带的 Python 包。</translation>
    </message>
    <message>
        <source>A config has at most %1 entries, with names of up to %2 bytes. Others are left out.</source>
        <translation>配置最多 %1 项，名称最长 %2 字节。其余将被忽略。</translation>
    </message>
    <message>
        <source>There is no run with the id “%1” to resume.</source>
        <translation>没有 ID 为“%1”的运行可继续。</translation>
    </message>
    <message>
        <source>A job has from 1 to %1 ranks, numbered from 0.</source>
        <translation>一个作业可有 1 到 %1 个 rank，从 0 开始编号。</translation>
    </message>
    <message>
        <source>A script cannot set “%1”.</source>
        <translation>脚本不能设置“%1”。</translation>
    </message>
    <message>
        <source>The saved search has gone further than the steps of this one.</source>
        <translation>已保存的搜索超过了本次搜索的步数。</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 只接受一个值。</translation>
    </message>
    <message>
        <source>“%1” cannot name a metric: that takes up to %2 ASCII characters, and none of the search&apos;s own names.</source>
        <translation>“%1”不能用作指标名：名称最多 %2 个 ASCII 字符，且不能与搜索自用的名称相同。</translation>
    </message>
    <message>
        <source>a message such as loss,0.5</source>
        <translation>形如 loss,0.5 的消息</translation>
    </message>
    <message>
        <source>the greeting of the Python package</source>
        <translation>来自 Python 包的握手消息</translation>
    </message>
    <message>
        <source>a loss or metrics</source>
        <translation>损失或指标</translation>
    </message>
    <message>
        <source>The script failed: %1</source>
        <translation>脚本失败：%1</translation>
    </message>
    <message>
        <source>The script was interrupted.</source>
        <translation>脚本被中断。</translation>
    </message>
    <message>
        <source>The script hung up after %1 of its %2 steps.</source>
        <translation>脚本在完成 %2 步中的 %1 步后断开了连接。</translation>
    </message>
    <message>
        <source>The connection to the script at %1 broke: it has crashed, or its machine is out of reach.</source>
        <translation>与位于 %1 的脚本的连接已中断：脚本已崩溃，或其机器无法访问。</translation>
    </message>
    <message>
        <source>The script at %1 hung up in the middle of a step.</source>
        <translation>位于 %1 的脚本在某一步中途断开了连接。</translation>
    </message>
    <message>
        <source>A script may log at most %1 different metrics.</source>
        <translation>一个脚本最多可记录 %1 种不同的指标。</translation>
    </message>
    <message>
        <source>Listening on %1.</source>
        <translation>正在监听 %1。</translation>
    </message>
    <message>
        <source>Anyone who can reach that address can add runs to the history: the protocol has no password.</source>
        <translation>任何能访问该地址的人都可以向历史记录添加运行：此协议没有密码。</translation>
    </message>
    <message>
        <source>A connection from another user of this machine was turned away. --any-user lets them in.</source>
        <translation>已拒绝本机另一用户的连接。使用 --any-user 可允许其连接。</translation>
    </message>
    <message>
        <source>The service is at its limit of %1 jobs, so the one from %2 is turned away.</source>
        <translation>服务已达到 %1 个作业的上限，来自 %2 的作业被拒绝。</translation>
    </message>
    <message>
        <source>A script&apos;s schedule.kind must be search or autolrs.</source>
        <translation>脚本的 schedule.kind 必须是 search 或 autolrs。</translation>
    </message>
    <message>
        <source>Run %1 is the script at %2.</source>
        <translation>运行 %1 对应位于 %2 的脚本。</translation>
    </message>
    <message>
        <source>The script connected from %1. Ranks: %2.</source>
        <translation>脚本从 %1 连接。rank 数：%2。</translation>
    </message>
    <message>
        <source>Run %1 has finished.</source>
        <translation>运行 %1 已完成。</translation>
    </message>
    <message>
        <source>Run %1 has ended. %2</source>
        <translation>运行 %1 已结束。%2</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>它被停止了。</translation>
    </message>
    <message>
        <source>The script closed its connection, which ends the run.</source>
        <translation>脚本关闭了连接，运行随之结束。</translation>
    </message>
    <message>
        <source>The script closed its connection before the first rate was chosen.</source>
        <translation>脚本在选出第一个学习率之前关闭了连接。</translation>
    </message>
    <message>
        <source>Stopped. The connection to the script is closed.</source>
        <translation>已停止。与脚本的连接已关闭。</translation>
    </message>
    <message>
        <source>A batch of %1 rows cannot be shared among %2 ranks. Raise optimizer.batch_size.</source>
        <translation>%1 个样本的批次无法分给 %2 个 rank。请调高 optimizer.batch_size。</translation>
    </message>
    <message>
        <source>After step %1 the rate is %2, as set by hand.</source>
        <translation>第 %1 步之后，学习率为手动设置的 %2。</translation>
    </message>
    <message>
        <source>A message between ranks is damaged.</source>
        <translation>rank 之间的消息已损坏。</translation>
    </message>
    <message>
        <source>MPICH cannot be loaded: %1</source>
        <translation>无法加载 MPICH：%1</translation>
    </message>
    <message>
        <source>Rank %1 on %2 failed. %3</source>
        <translation>%2 上的 rank %1 失败。%3</translation>
    </message>
    <message>
        <source>Rank %1 on %2 has left the run.</source>
        <translation>%2 上的 rank %1 已退出运行。</translation>
    </message>
    <message>
        <source>MPI could not start with support for threads.</source>
        <translation>MPI 无法以支持线程的方式启动。</translation>
    </message>
    <message>
        <source>MPI could not sum the ranks&apos; gradients.</source>
        <translation>MPI 无法对各 rank 的梯度求和。</translation>
    </message>
    <message>
        <source>This takes about %1 MB of memory, but only %2 MB are to be had. The largest part is for %3.</source>
        <translation>这大约需要 %1 MB 内存，但只有 %2 MB 可用。占用最多的是 %3。</translation>
    </message>
    <message>
        <source>This takes %1 threads, but the system allows only %2 more. The largest part is for %3.</source>
        <translation>这需要 %1 个线程，但系统只允许再创建 %2 个。占用最多的是 %3。</translation>
    </message>
    <message>
        <source>No client has the %1 rows that federated.min_rows asks for on several ranks. Lower it, or run on one rank.</source>
        <translation>没有客户端达到 federated.min_rows 在多个 rank 上要求的 %1 个样本。请调低该值，或在单个 rank 上运行。</translation>
    </message>
    <message>
        <source>What it quotes of the file stays on that rank.</source>
        <translation>其中引用的文件内容留在该 rank 上。</translation>
    </message>
    <message>
        <source>the %1 features of data.source</source>
        <translation>data.source 的 %1 个特征</translation>
    </message>
    <message>
        <source>a model of %1 weights, on %2</source>
        <translation>含 %1 个权重的模型（%2）</translation>
    </message>
    <message>
        <source>%1, with a model of %2 weights</source>
        <translation>%1（模型含 %2 个权重）</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>“%1” is damaged: it does not hold the weights that run %2 saved.</source>
        <translation>“%1”已损坏：其中不是运行 %2 保存的权重。</translation>
    </message>
    <message>
        <source>“%1” or another model of run %2 is damaged: they do not match its weights_sha256.</source>
        <translation>“%1”或运行 %2 的其他模型已损坏：与其 weights_sha256 不符。</translation>
    </message>
    <message>
        <source>The run&apos;s machine, %1, fell silent. Resume the run to go on from its last checkpoint.</source>
        <translation>该运行所在的机器 %1 已无动静。继续该运行即可从最近的检查点接着训练。</translation>
    </message>
    <message>
        <source>Some runs of another machine are missing here.</source>
        <translation>此处缺少另一台机器的部分运行。</translation>
    </message>
    <message>
        <source>%1: “%2” has changed or gone, and the run&apos;s copy “%3” is damaged.</source>
        <translation>%1：“%2”已更改或不存在，且该运行的副本“%3”已损坏。</translation>
    </message>
    <message>
        <source>the index of its events</source>
        <translation>其事件的索引</translation>
    </message>
    <message>
        <source>Run %1 is damaged in “%2”: %3. Delete it for ever, and import it from a backup if you have one.</source>
        <translation>运行 %1 在“%2”中已损坏：%3。请将其永久删除，如有备份，再从备份导入。</translation>
    </message>
    <message>
        <source>event %1, of %2</source>
        <translation>%2 的事件 %1</translation>
    </message>
    <message>
        <source>A resume can only say where the run&apos;s files have moved to. To change %1, branch from the run.</source>
        <translation>继续运行时只能指明其文件移到了何处。要更改 %1，请从该运行创建分支。</translation>
    </message>
    <message>
        <source>Give each --set one path, as in data.source=PATH.</source>
        <translation>请为每个 --set 指定一个路径，例如 data.source=PATH。</translation>
    </message>
    <message>
        <source>Run %1 reads its files on its host. Name a path there, as in host:/data/x.csv.</source>
        <translation>运行 %1 在其主机上读取文件。请指定该主机上的路径，例如 host:/data/x.csv。</translation>
    </message>
    <message>
        <source>%1: “%2” has changed since the run was queued. Put it back as it was and resume, or start anew.</source>
        <translation>%1：“%2”在该运行排队后已被更改。请恢复原状后继续，或重新开始。</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 weights. Make model.hidden smaller, or give data.source fewer features.</source>
        <translation>模型的权重数超过了 %1 的上限。请减小 model.hidden，或减少 data.source 的特征数。</translation>
    </message>
    <message>
        <source>%1 still has data of deleted runs (%2). It is erased at the next contact, or by “paceline hosts erase”.</source>
        <translation>%1 上仍有已删除运行（%2）的数据。它们会在下次连接时清除，也可用“paceline hosts erase”清除。</translation>
    </message>
    <message>
        <source>The system refuses a thread for each of server.workers and server.shards (%1). Lower them.</source>
        <translation>系统拒绝为 server.workers 和 server.shards 的每一项创建线程（%1）。请调低它们。</translation>
    </message>
    <message>
        <source>FedDyn</source>
        <translation>FedDyn</translation>
    </message>
    <message>
        <source>FedDyn α</source>
        <translation>FedDyn α</translation>
    </message>
    <message>
        <source>How hard FedDyn pulls a client back towards the server&apos;s weights.</source>
        <translation>FedDyn 将客户端拉回服务器权重的力度。</translation>
    </message>
    <message>
        <source>The update of client %1 does not fit the model.</source>
        <translation>客户端 %1 的更新与模型不符。</translation>
    </message>
    <message>
        <source>Print a run&apos;s log, with a script&apos;s output</source>
        <translation>输出运行的日志，包括脚本的输出</translation>
    </message>
    <message>
        <source>Print the commit, diff, script and packages of a script&apos;s run, as JSON</source>
        <translation>以 JSON 输出脚本运行的提交、差异、脚本和软件包</translation>
    </message>
    <message>
        <source>Nothing is copied.</source>
        <translation>不复制任何内容。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Show more (%1)</source>
        <translation>显示更多（%1）</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>No name has these letters.</source>
        <translation>没有名称包含这些字符。</translation>
    </message>
    <message>
        <source>Use the filter to see the other groups.</source>
        <translation>使用筛选可查看其他分组。</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>And %1 more, which “paceline show” prints.</source>
        <translation>另有 %1 项，可用“paceline show”输出。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>data.encoding is “%1”, which is no encoding&apos;s name. Examples are utf-8, windows-1252, cp850, gbk and shift_jis.</source>
        <translation>data.encoding 为“%1”，这不是编码名称。示例：utf-8、windows-1252、cp850、gbk 和 shift_jis。</translation>
    </message>
    <message>
        <source>Run %1 has finished without the result “%2”. Check study.metric.</source>
        <translation>运行 %1 已完成，但没有结果“%2”。请检查 study.metric。</translation>
    </message>
    <message>
        <source>%1: a quote in “%2” is not closed.</source>
        <translation>%1：“%2”中有引号未闭合。</translation>
    </message>
    <message>
        <source>script.command must name a program and its arguments, as in: python train.py --lr {lr}</source>
        <translation>script.command 必须指明程序及其参数，例如：python train.py --lr {lr}</translation>
    </message>
    <message>
        <source>A script does not see seed. Set params.seed instead.</source>
        <translation>脚本看不到 seed。请改为设置 params.seed。</translation>
    </message>
    <message>
        <source>script.command has {%1}, but params.%1 is not set. For the text itself, write {{%1}}.</source>
        <translation>script.command 含有 {%1}，但未设置 params.%1。若要表示文本本身，请写 {{%1}}。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>The program and its arguments. No shell reads them. {NAME} stands for params.NAME.</source>
        <translation>程序及其参数，不经过 shell。{NAME} 代表 params.NAME。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Where the command runs.</source>
        <translation>命令运行的位置。</translation>
    </message>
    <message>
        <source>Patterns of metrics</source>
        <translation>指标的匹配模式</translation>
    </message>
    <message>
        <source>Regular expressions for printed numbers of other forms. Each named group is a metric, and the one called step is its step.</source>
        <translation>用于其他形式输出数字的正则表达式。每个命名分组是一个指标，名为 step 的分组是其步数。</translation>
    </message>
    <message>
        <source>Time to save</source>
        <translation>保存时限</translation>
    </message>
    <message>
        <source>Seconds between asking the script to end and killing it.</source>
        <translation>从请求脚本结束到强制终止之间的秒数。</translation>
    </message>
    <message>
        <source>GPUs for each run</source>
        <translation>每个运行的 GPU 数</translation>
    </message>
    <message>
        <source>How many GPUs each run of a study is given. With 0, it sees them all.</source>
        <translation>研究中每个运行分得的 GPU 数。为 0 时可见全部 GPU。</translation>
    </message>
    <message>
        <source>Restarts at the time limit</source>
        <translation>达到时限后的重启次数</translation>
    </message>
    <message>
        <source>How often Slurm&apos;s time limit starts the script again, as long as it gets further.</source>
        <translation>只要脚本仍有进展，Slurm 达到时限后重新启动它的次数。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Set by paceline.init.</source>
        <translation>由 paceline.init 设置。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>The script&apos;s own name for the run</source>
        <translation>脚本为该运行取的标识</translation>
    </message>
    <message>
        <source>Your own script</source>
        <translation>您自己的脚本</translation>
    </message>
    <message>
        <source>A script cannot use several ranks of Paceline&apos;s. Put torchrun or mpiexec in its command.</source>
        <translation>脚本不能使用 Paceline 的多个 rank。请在其命令中使用 torchrun 或 mpiexec。</translation>
    </message>
    <message>
        <source>“%1” is damaged at byte %2, or is not a file of TensorBoard&apos;s.</source>
        <translation>“%1”在第 %2 字节处损坏，或不是 TensorBoard 的文件。</translation>
    </message>
    <message>
        <source>“%1” is not logged: a name is one line of 1 to %2 bytes.</source>
        <translation>未记录“%1”：名称须为一行，长 1 到 %2 字节。</translation>
    </message>
    <message>
        <source>A run has at most %1 metrics. Further ones are not logged.</source>
        <translation>一个运行最多有 %1 个指标，更多的不会记录。</translation>
    </message>
    <message>
        <source>The steps of “%1” fall. Points below its highest step are not logged.</source>
        <translation>“%1”的步数在减小。低于其最高步数的点不会记录。</translation>
    </message>
    <message>
        <source>At most %1 metrics are read from the output.</source>
        <translation>最多从输出中读取 %1 个指标。</translation>
    </message>
    <message>
        <source>The output has reached the limit of %1 MB. The rest is not kept.</source>
        <translation>输出已达 %1 MB 的上限，其余部分不会保留。</translation>
    </message>
    <message>
        <source>script.metrics: “%1” is not a regular expression: %2.</source>
        <translation>script.metrics：“%1”不是正则表达式：%2。</translation>
    </message>
    <message>
        <source>script.metrics: “%1” names no metric. Write its number as in %2.</source>
        <translation>script.metrics：“%1”没有指明指标。请像 %2 这样写出其数字。</translation>
    </message>
    <message>
        <source>The script failed.</source>
        <translation>脚本失败。</translation>
    </message>
    <message>
        <source>running the host&apos;s set-up line</source>
        <translation>正在执行主机的准备命令</translation>
    </message>
    <message>
        <source>The host&apos;s set-up line ended with the status %1.</source>
        <translation>主机的准备命令以状态 %1 结束。</translation>
    </message>
    <message>
        <source>“%1” is left out: Paceline has no view for its kind.</source>
        <translation>已略过“%1”：Paceline 没有此类内容的视图。</translation>
    </message>
    <message>
        <source>“%1” is a file. Name the folder that it is in.</source>
        <translation>“%1”是文件。请指定它所在的文件夹。</translation>
    </message>
    <message>
        <source>There are no event files of TensorBoard&apos;s in “%1”.</source>
        <translation>“%1”中没有 TensorBoard 的事件文件。</translation>
    </message>
    <message>
        <source>A line of the script&apos;s makes no sense, and is left out: %1</source>
        <translation>脚本的一行内容无法理解，已略过：%1</translation>
    </message>
    <message>
        <source>params.%1 is %2, which wins over the script&apos;s %3. The script must read it from its config.</source>
        <translation>params.%1 为 %2，优先于脚本的 %3。脚本必须从其配置中读取该值。</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>The script ended without finishing its run. It may have been killed.</source>
        <translation>脚本未完成其运行就结束了，可能已被终止。</translation>
    </message>
    <message>
        <source>It is not JSON. Remove the line, or copy the file again.</source>
        <translation>这不是 JSON。请删除该行，或重新复制文件。</translation>
    </message>
    <message>
        <source>Cannot make a socket in “%1”: %2.</source>
        <translation>无法在“%1”中创建套接字：%2。</translation>
    </message>
    <message>
        <source>The code has changed since run %1. “paceline code %1” shows what that ran.</source>
        <translation>自运行 %1 以来代码已更改。“paceline code %1”可显示当时运行的代码。</translation>
    </message>
    <message>
        <source>“%1” has changed since the run was queued, so it runs in a copy of the code as it was. New files that it writes beside the code stay in that copy.</source>
        <translation>运行排队之后“%1”已更改，因此它在当时代码的副本中运行。它在代码旁写入的新文件会留在该副本中。</translation>
    </message>
    <message>
        <source>Starting in “%1”: %2</source>
        <translation>在“%1”中启动：%2</translation>
    </message>
    <message>
        <source>Starting again in “%1”: %2</source>
        <translation>在“%1”中重新启动：%2</translation>
    </message>
    <message>
        <source>The script ended with the status %1.</source>
        <translation>脚本以状态 %1 结束。</translation>
    </message>
    <message>
        <source>It was killed, perhaps for lack of memory.</source>
        <translation>它已被终止，可能是因为内存不足。</translation>
    </message>
    <message>
        <source>server.log() has more than the limit of %1 metrics.</source>
        <translation>server.log() 的指标数超过了上限 %1。</translation>
    </message>
    <message>
        <source>The script had not ended after script.stop_seconds, and was killed.</source>
        <translation>脚本在 script.stop_seconds 之后仍未结束，已被终止。</translation>
    </message>
    <message>
        <source>No GPU is free, so it shares GPU %1.</source>
        <translation>没有空闲的 GPU，因此共用 GPU %1。</translation>
    </message>
    <message>
        <source>It has GPU %1.</source>
        <translation>它使用 GPU %1。</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>The code in “%1” is more than can be kept for a run, which is %2 files and %3. Keep data out of git, or choose a smaller script.folder.</source>
        <translation>“%1”中的代码超出了一个运行可保留的上限（%2 个文件、%3）。请勿将数据放入 git，或选择更小的 script.folder。</translation>
    </message>
    <message>
        <source>The run&apos;s copy of its code, “%1”, is damaged.</source>
        <translation>该运行的代码副本“%1”已损坏。</translation>
    </message>
    <message>
        <source>Put python before it.</source>
        <translation>请在它前面加上 python。</translation>
    </message>
    <message>
        <source>%1: there is no program “%2”.</source>
        <translation>%1：找不到程序“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>The range of a log axis must rise, and start above 0.</source>
        <translation>对数轴的范围必须递增，且起点大于 0。</translation>
    </message>
    <message>
        <source>The range of an axis must rise.</source>
        <translation>坐标轴的范围必须递增。</translation>
    </message>
    <message>
        <source>List the values to try.</source>
        <translation>请列出要尝试的值。</translation>
    </message>
    <message>
        <source>A log range must rise, and start above 0.</source>
        <translation>对数范围必须递增，且起点大于 0。</translation>
    </message>
    <message>
        <source>A range must rise.</source>
        <translation>范围必须递增。</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Tick the values to try.</source>
        <translation>请勾选要尝试的值。</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>替换该文件？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Links that lead to no file in the archive are left out: %1.</source>
        <translation>未指向压缩包内文件的链接不予使用：%1。</translation>
    </message>
    <message>
        <source>The user “%1” has %2 rows in x, but %3 labels in y.</source>
        <translation>用户“%1”在 x 中有 %2 个样本，但在 y 中有 %3 个标签。</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, but there are %3 columns.</source>
        <translation>第 %1 行有 %2 个单元格，但共有 %3 列。</translation>
    </message>
    <message>
        <source>The rows are those in “%1”.</source>
        <translation>样本取自“%1”。</translation>
    </message>
    <message>
        <source>The other members are left out: %1.</source>
        <translation>其余成员不予使用：%1。</translation>
    </message>
    <message>
        <source>A column&apos;s name is longer than the limit of %1 bytes.</source>
        <translation>某列的名称超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>This is not valid JSON, at “%1”.</source>
        <translation>这不是有效的 JSON，问题出在“%1”。</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>它的嵌套超过 %1 层。</translation>
    </message>
    <message>
        <source>One JSON value may have at most %1 MiB. Save the rows as JSON Lines.</source>
        <translation>单个 JSON 值最多 %1 MiB。请将样本保存为 JSON Lines。</translation>
    </message>
    <message>
        <source>The file ends within this JSON value. Is it cut short?</source>
        <translation>文件在此 JSON 值的中途结束。是否被截断了？</translation>
    </message>
    <message>
        <source>Each row must be a JSON object or an array.</source>
        <translation>每个样本必须是 JSON 对象或数组。</translation>
    </message>
    <message>
        <source>DuckDB, which reads Parquet, cannot be loaded: %1</source>
        <translation>无法加载用于读取 Parquet 的 DuckDB：%1</translation>
    </message>
    <message>
        <source>DuckDB, which reads Parquet, cannot be started.</source>
        <translation>无法启动用于读取 Parquet 的 DuckDB。</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet (%1).</source>
        <translation>无法按 Parquet 读取（%1）。</translation>
    </message>
    <message>
        <source>The workbook is damaged, or of a kind that Paceline does not read. Save it again as .xlsx or CSV.</source>
        <translation>工作簿已损坏，或属于 Paceline 不能读取的类型。请重新保存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It has no sheet “%1”. Its sheets are %2.</source>
        <translation>它没有工作表“%1”。现有的工作表是 %2。</translation>
    </message>
    <message>
        <source>The sheet “%1” is read. data.sheet chooses another: %2.</source>
        <translation>读取的是工作表“%1”。可用 data.sheet 另选：%2。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 cells or %2 MiB of text.</source>
        <translation>它超过了 %1 个单元格或 %2 MiB 文本的上限。</translation>
    </message>
    <message>
        <source>Formulas without a stored result count as missing: %1. Saving the workbook in a spreadsheet program stores them.</source>
        <translation>未保存结果的公式算作缺失：%1 个。用电子表格程序保存工作簿即可存入结果。</translation>
    </message>
    <message>
        <source>A cell is longer than the limit of %1 MiB.</source>
        <translation>某个单元格超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Each of these columns gives the label away by itself: %1. If it is not known at the time of a prediction, add it to data.ignore.</source>
        <translation>以下每一列单独就会泄露标签：%1。如果预测时还不知道该列，请将它加入 data.ignore。</translation>
    </message>
    <message>
        <source>These cells lie far outside the rest of their column, and can spoil the model and its scores: %1. Correct them, or add them to data.missing.</source>
        <translation>以下单元格远离所在列的其余取值，可能损害模型及其得分：%1。请更正它们，或将它们加入 data.missing。</translation>
    </message>
    <message>
        <source>%1 of the %2 test rows are training rows too, so their score is too good.</source>
        <translation>%2 个测试样本中有 %1 个也是训练样本，因此其得分偏高。</translation>
    </message>
    <message>
        <source>%1 of the %2 validation rows are training rows too, so their score is too good.</source>
        <translation>%2 个验证样本中有 %1 个也是训练样本，因此其得分偏高。</translation>
    </message>
    <message>
        <source>Held-out rows whose “%1” the training rows have too: %2.</source>
        <translation>“%1”也出现在训练样本中的留出样本：%2 个。</translation>
    </message>
    <message>
        <source>Keep its values beside the new ones, delete it, or duplicate the study instead.</source>
        <translation>请在新值之外保留它的值，或删除它，或改为复制该研究。</translation>
    </message>
    <message>
        <source>Run %1 would not be one of the study&apos;s runs any more.</source>
        <translation>运行 %1 将不再属于该研究。</translation>
    </message>
    <message>
        <source>Run %1 has %2 = %3, which the study would not have any more.</source>
        <translation>运行 %1 的 %2 = %3，而研究中将不再有此值。</translation>
    </message>
    <message>
        <source>A study that tunes grows only by a higher study.tune. For other changes, duplicate it.</source>
        <translation>调参研究只能通过提高 study.tune 来扩充。如需其他更改，请复制该研究。</translation>
    </message>
    <message>
        <source>A study&apos;s name has 1 to %1 characters.</source>
        <translation>研究的名称须为 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>Noise %1, ε = %2</source>
        <translation>噪声 %1，ε = %2</translation>
    </message>
    <message>
        <source>Noise multiplier</source>
        <translation>噪声乘数</translation>
    </message>
    <message>
        <source>On the rows that the clients set aside</source>
        <translation>在客户端留出的样本上</translation>
    </message>
    <message>
        <source>Shared model, mean</source>
        <translation>共享模型，平均</translation>
    </message>
    <message>
        <source>Shared model, worst client</source>
        <translation>共享模型，最差客户端</translation>
    </message>
    <message>
        <source>Own models, mean</source>
        <translation>各自的模型，平均</translation>
    </message>
    <message>
        <source>Each client at the end</source>
        <translation>结束时的各客户端</translation>
    </message>
    <message>
        <source>Each honest client at the end</source>
        <translation>结束时的各诚实客户端</translation>
    </message>
    <message>
        <source>Each client is scored when the run ends.</source>
        <translation>运行结束时将评估每个客户端。</translation>
    </message>
    <message>
        <source>Shared model</source>
        <translation>共享模型</translation>
    </message>
    <message>
        <source>Its own model</source>
        <translation>自己的模型</translation>
    </message>
    <message>
        <source>Honest</source>
        <translation>诚实</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>恶意</translation>
    </message>
    <message>
        <source>Each client&apos;s mean weight in its rounds</source>
        <translation>各客户端在其参与轮次中的平均权重</translation>
    </message>
    <message>
        <source>Their weight</source>
        <translation>其权重</translation>
    </message>
    <message>
        <source>Their share of the clients</source>
        <translation>其在客户端中的占比</translation>
    </message>
    <message>
        <source>A private run cannot cut its test rows from the clients&apos; rows. Set data.test to rows that may be public.</source>
        <translation>隐私运行不能从客户端的样本中划分测试样本。请将 data.test 设为可以公开的样本。</translation>
    </message>
    <message>
        <source>A private run cannot cut its validation rows from the clients&apos; rows. Set data.validation to 0, or put a file called validation into the data&apos;s folder.</source>
        <translation>隐私运行不能从客户端的样本中划分验证样本。请将 data.validation 设为 0，或在数据文件夹中放入名为 validation 的文件。</translation>
    </message>
    <message>
        <source>The test or validation rows are the clients&apos; rows too, but a private run takes them as public. Set data.test to other rows.</source>
        <translation>测试或验证样本同时也是客户端的样本，但隐私运行将其视为公开。请将 data.test 设为其他样本。</translation>
    </message>
    <message>
        <source>The clients&apos; rows are read otherwise than the test rows would be by themselves, which a private run would give away.</source>
        <translation>客户端样本的读取方式与单独读取测试样本时不同，隐私运行会泄露这一点。</translation>
    </message>
    <message>
        <source>Set %1, or make the files alike.</source>
        <translation>请设置 %1，或使各文件保持一致。</translation>
    </message>
    <message>
        <source>For the column “%1”, set data.dates, data.categorical, data.keep or data.ignore.</source>
        <translation>请为“%1”列设置 data.dates、data.categorical、data.keep 或 data.ignore。</translation>
    </message>
    <message>
        <source>A private run quotes no cell; “paceline inspect” gives the whole message.</source>
        <translation>隐私运行不引用任何单元格；“paceline inspect”会给出完整消息。</translation>
    </message>
    <message>
        <source>Some numbers lie far from zero for their spread, and a private run cannot take their offset from the clients&apos; rows. Subtract it in the files.</source>
        <translation>有些数值相对于其离散程度离零很远，而隐私运行不能从客户端的样本中获取其偏移量。请在文件中将其减去。</translation>
    </message>
    <message>
        <source>The clients have a class or a character that the test rows lack, and the model of a private run would give it away. Put a row of each into the test data.</source>
        <translation>客户端含有测试样本中没有的类别或字符，隐私运行的模型会泄露它。请在测试数据中为每一种各放入一个样本。</translation>
    </message>
    <message>
        <source>Pixels are divided by 255.</source>
        <translation>像素值除以 255。</translation>
    </message>
    <message>
        <source>The scaling and the categories are those of the test rows.</source>
        <translation>缩放和类别取自测试样本。</translation>
    </message>
    <message>
        <source>The scaling and the categories are those of the validation rows.</source>
        <translation>缩放和类别取自验证样本。</translation>
    </message>
    <message>
        <source>The %1 validation and %2 test rows count as public: ε does not cover them.</source>
        <translation>%1 个验证样本和 %2 个测试样本视为公开：ε 不涵盖它们。</translation>
    </message>
    <message>
        <source>Any client with fewer than federated.min_rows, %1, takes no part.</source>
        <translation>样本数少于 federated.min_rows（%1）的客户端不参与。</translation>
    </message>
    <message>
        <source>Notes on the clients&apos; rows are left out of this log. “paceline inspect” shows them.</source>
        <translation>本日志不含关于客户端样本的说明。“paceline inspect”可显示它们。</translation>
    </message>
    <message>
        <source>These weights were trained on the rows that are to score this run. Choose another data.test.</source>
        <translation>这些权重曾在用于评估本次运行的样本上训练。请选择其他 data.test。</translation>
    </message>
    <message>
        <source>These weights were trained on this data, split without regard to data.group, so they have seen the groups that would score them. Train them again with it.</source>
        <translation>这些权重曾在此数据上训练，且划分时未考虑 data.group，因此已见过用于评估的分组。请使用该选项重新训练。</translation>
    </message>
    <message>
        <source>These weights were trained on this data with no test rows split off, so none of its rows can test them. Set data.test.</source>
        <translation>这些权重曾在此数据上训练且未划出测试样本，因此其中没有样本可用于测试。请设置 data.test。</translation>
    </message>
    <message>
        <source>These weights were trained on this data with no validation rows, so none of its rows can validate them. Set data.validation to 0.</source>
        <translation>这些权重曾在此数据上训练且没有验证样本，因此其中没有样本可用于验证。请将 data.validation 设为 0。</translation>
    </message>
    <message>
        <source>These weights seem to come from another split of this data, so they may have been trained on this run&apos;s test rows. Set data.test; or give this run the seed, data.validation and data.rules of the run that they are from.</source>
        <translation>这些权重似乎来自此数据的另一种划分，因此可能曾在本次运行的测试样本上训练。请设置 data.test；或让本次运行使用其来源运行的种子、data.validation 和 data.rules。</translation>
    </message>
    <message>
        <source>The clients&apos; own models are over 4 GB, so they are not saved.</source>
        <translation>各客户端自己的模型超过 4 GB，因此不保存。</translation>
    </message>
    <message>
        <source>federated.buffer (%1) is above federated.clients (%2).</source>
        <translation>federated.buffer（%1）大于 federated.clients（%2）。</translation>
    </message>
    <message>
        <source>FedBuff</source>
        <translation>FedBuff</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>缓冲区</translation>
    </message>
    <message>
        <source>The updates for each server step. By default, half of the clients that work at once, and at most 10.</source>
        <translation>服务器每一步所用的更新数。默认为同时工作的客户端数的一半，最多 10。</translation>
    </message>
    <message>
        <source>federated.script must name the Python file with your algorithm, such as strategy.py.</source>
        <translation>federated.script 必须指定包含您的算法的 Python 文件，例如 strategy.py。</translation>
    </message>
    <message>
        <source>attack.kind needs the built-in clients. Clients of your own can attack in their fit().</source>
        <translation>attack.kind 需要内置客户端。自定义客户端可以在其 fit() 中发起攻击。</translation>
    </message>
    <message>
        <source>federated.deadline needs the built-in clients, as the simulated clock counts their steps.</source>
        <translation>federated.deadline 需要内置客户端，因为模拟时钟按它们的步数计时。</translation>
    </message>
    <message>
        <source>Your own, in Python</source>
        <translation>自定义（Python）</translation>
    </message>
    <message>
        <source>Python file</source>
        <translation>Python 文件</translation>
    </message>
    <message>
        <source>It defines aggregate(), or fit() for clients of its own, or both. It runs with your rights, and gets the parameters.</source>
        <translation>它定义 aggregate()、用于自定义客户端的 fit()，或两者。它以您的权限运行，并会获得参数。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>The program that runs the file: a name on the PATH, or a path. It needs NumPy.</source>
        <translation>运行该文件的程序：PATH 中的名称或一个路径。它需要 NumPy。</translation>
    </message>
    <message>
        <source>Clients of its own</source>
        <translation>自定义客户端</translation>
    </message>
    <message>
        <source>The file brings the model, the data and the local training. By default, if it defines fit().</source>
        <translation>由该文件提供模型、数据和本地训练。默认在它定义了 fit() 时启用。</translation>
    </message>
    <message>
        <source>attack.clients must be a whole number, or a fraction below 1.</source>
        <translation>attack.clients 必须是整数或小于 1 的比例。</translation>
    </message>
    <message>
        <source>attack.clients leaves none of the %1 clients honest.</source>
        <translation>attack.clients 使 %1 个客户端中没有一个是诚实的。</translation>
    </message>
    <message>
        <source>Hostile clients</source>
        <translation>恶意客户端</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>What some of the clients send in place of an honest update.</source>
        <translation>部分客户端用来代替诚实更新的内容。</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>高斯噪声</translation>
    </message>
    <message>
        <source>Flipped sign</source>
        <translation>符号翻转</translation>
    </message>
    <message>
        <source>Flipped labels</source>
        <translation>标签翻转</translation>
    </message>
    <message>
        <source>A little is enough</source>
        <translation>微小扰动</translation>
    </message>
    <message>
        <source>A count, or a fraction below 1. The seed decides who they are.</source>
        <translation>数量，或小于 1 的比例。由随机种子决定是哪些客户端。</translation>
    </message>
    <message>
        <source>Strength of the attack</source>
        <translation>攻击强度</translation>
    </message>
    <message>
        <source>The deviation of the noise, or the factor on the flipped update. For little, the number of deviations, which by default follows from the numbers of clients.</source>
        <translation>噪声的标准差，或翻转后更新的倍数。对于 little，是标准差的个数，默认由客户端数量决定。</translation>
    </message>
    <message>
        <source>federated.algorithm %1 needs federated.aggregation mean, as its server goes by more than one combined update.</source>
        <translation>federated.algorithm %1 需要 federated.aggregation mean，因为其服务器不只依据一个合并后的更新。</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>聚合</translation>
    </message>
    <message>
        <source>How a round&apos;s updates become one. All but the mean withstand some hostile clients, and weigh all clients alike.</source>
        <translation>一轮的更新如何合并为一个。除均值外，其余都能抵御部分恶意客户端，并对所有客户端等权。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Trimmed mean</source>
        <translation>截尾均值</translation>
    </message>
    <message>
        <source>Multi-Krum</source>
        <translation>Multi-Krum</translation>
    </message>
    <message>
        <source>Centred clipping</source>
        <translation>中心裁剪</translation>
    </message>
    <message>
        <source>Share taken as hostile</source>
        <translation>视为恶意的比例</translation>
    </message>
    <message>
        <source>Of a round&apos;s updates, the share that the rule cuts off. By default that of the attack, or else a fifth.</source>
        <translation>规则在一轮更新中剔除的比例。默认为攻击的比例，否则为五分之一。</translation>
    </message>
    <message>
        <source>Clipping radius</source>
        <translation>裁剪半径</translation>
    </message>
    <message>
        <source>How far an update may pull from the last round&apos;s. By default, the round&apos;s median distance.</source>
        <translation>一个更新最多可偏离上一轮更新多远。默认为本轮距离的中位数。</translation>
    </message>
    <message>
        <source>Bucket size</source>
        <translation>分桶大小</translation>
    </message>
    <message>
        <source>So many random updates are averaged before the rule sees them. 2 helps under skewed labels.</source>
        <translation>规则处理之前，先随机将这么多个更新取平均。标签偏斜时设为 2 有帮助。</translation>
    </message>
    <message>
        <source>federated.algorithm %1 cannot have federated.personalisation. Its clients can keep models of their own in their state.</source>
        <translation>federated.algorithm %1 不能使用 federated.personalisation。其客户端可以在自己的状态中保存各自的模型。</translation>
    </message>
    <message>
        <source>Personalisation</source>
        <translation>个性化</translation>
    </message>
    <message>
        <source>How each client gets a model of its own, beside the shared one.</source>
        <translation>除共享模型外，每个客户端如何获得自己的模型。</translation>
    </message>
    <message>
        <source>Fine-tuning at the end</source>
        <translation>结束时微调</translation>
    </message>
    <message>
        <source>FedPer: its own last layer</source>
        <translation>FedPer：自己的最后一层</translation>
    </message>
    <message>
        <source>Ditto: a second model</source>
        <translation>Ditto：第二个模型</translation>
    </message>
    <message>
        <source>Epochs of fine-tuning</source>
        <translation>微调的周期数</translation>
    </message>
    <message>
        <source>Each client&apos;s passes over its rows from the final model, at the run&apos;s highest rate.</source>
        <translation>每个客户端从最终模型出发、以本次运行的最高学习率遍历其样本的次数。</translation>
    </message>
    <message>
        <source>Ditto λ</source>
        <translation>Ditto λ</translation>
    </message>
    <message>
        <source>How hard a client&apos;s own model is pulled towards the shared one.</source>
        <translation>客户端自己的模型被拉向共享模型的力度。</translation>
    </message>
    <message>
        <source>Only the method federated can be private. Choose it, or leave the [privacy] table out.</source>
        <translation>只有 federated 方法支持隐私。请选择该方法，或去掉 [privacy] 表。</translation>
    </message>
    <message>
        <source>Give privacy.epsilon or privacy.noise, not both: each decides the other.</source>
        <translation>请给出 privacy.epsilon 或 privacy.noise 之一：两者互相决定。</translation>
    </message>
    <message>
        <source>federated.algorithm %1 cannot be private, as its clients are not drawn independently.</source>
        <translation>federated.algorithm %1 不支持隐私，因为其客户端不是独立抽取的。</translation>
    </message>
    <message>
        <source>federated.algorithm %1 cannot be private, as its server hears more of a client than one clipped update. Choose fedavg, fedprox, fedadam or fedyogi.</source>
        <translation>federated.algorithm %1 不支持隐私，因为其服务器从客户端得到的不止一个裁剪后的更新。请选择 fedavg、fedprox、fedadam 或 fedyogi。</translation>
    </message>
    <message>
        <source>Differential privacy</source>
        <translation>差分隐私</translation>
    </message>
    <message>
        <source>Budget ε</source>
        <translation>预算 ε</translation>
    </message>
    <message>
        <source>Makes the run private for whole clients, with the least noise that stays within this.</source>
        <translation>使运行对整个客户端具有隐私性，并使用不超出此预算的最小噪声。</translation>
    </message>
    <message>
        <source>Instead of a budget: the deviation of the noise on the sum, over the clipping length.</source>
        <translation>代替预算：加在总和上的噪声的标准差除以裁剪长度。</translation>
    </message>
    <message>
        <source>The chance that the bound of ε fails. Keep it below one over the number of clients.</source>
        <translation>ε 界失效的概率。应小于客户端数量的倒数。</translation>
    </message>
    <message>
        <source>Clipping length</source>
        <translation>裁剪长度</translation>
    </message>
    <message>
        <source>A longer update is shortened to this. The noise is in proportion to it.</source>
        <translation>更长的更新会被缩短到此长度。噪声与其成正比。</translation>
    </message>
    <message>
        <source>Draw from the seed</source>
        <translation>按随机种子抽取</translation>
    </message>
    <message>
        <source>Makes the run repeatable, for research only: whoever has the history can then subtract the noise.</source>
        <translation>使运行可重复，仅供研究：拿到历史记录的人可以减去噪声。</translation>
    </message>
    <message>
        <source>A private run needs federated.aggregation mean: its noise is measured out for a sum.</source>
        <translation>隐私运行需要 federated.aggregation mean：其噪声是按求和标定的。</translation>
    </message>
    <message>
        <source>A private run cannot have federated.personalisation, as the clients&apos; own models would be stored without noise.</source>
        <translation>隐私运行不能使用 federated.personalisation，因为客户端自己的模型会不加噪声地保存。</translation>
    </message>
    <message>
        <source>A private run needs federated.client_validation 0, as scores on the clients&apos; rows would be stored without noise.</source>
        <translation>隐私运行需要 federated.client_validation 为 0，因为客户端样本上的得分会不加噪声地保存。</translation>
    </message>
    <message>
        <source>A private run cannot have federated.deadline, as its simulated time would tell which clients were drawn.</source>
        <translation>隐私运行不能使用 federated.deadline，因为其模拟时间会暴露抽中了哪些客户端。</translation>
    </message>
    <message>
        <source>A private run cannot have compression.memory, which carries one round&apos;s update into the next.</source>
        <translation>隐私运行不能使用 compression.memory，它会把一轮的更新带入下一轮。</translation>
    </message>
    <message>
        <source>A private run cannot have attack.kind little, whose clients pass on what they see of the honest ones&apos; updates.</source>
        <translation>隐私运行不能使用 attack.kind little，其客户端会转发它们看到的诚实客户端的更新。</translation>
    </message>
    <message>
        <source>A private run cannot have schedule.kind autolrs, which goes by the clients&apos; losses. Choose search.</source>
        <translation>隐私运行不能使用 schedule.kind autolrs，它依据的是客户端的损失。请选择 search。</translation>
    </message>
    <message>
        <source>Simulated seconds a step</source>
        <translation>每步的模拟秒数</translation>
    </message>
    <message>
        <source>What a local step takes on a client of median speed. No real time is spent waiting.</source>
        <translation>速度居中的客户端完成一个本地步所需的时间。不会真的花时间等待。</translation>
    </message>
    <message>
        <source>Spread of speeds</source>
        <translation>速度的离散程度</translation>
    </message>
    <message>
        <source>The deviation of the logarithm of the clients&apos; speeds. At 1, one client in six is over 2.7 times slower than the median.</source>
        <translation>客户端速度的对数的标准差。为 1 时，六分之一的客户端比中位数慢 2.7 倍以上。</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>The simulated seconds after which a round ends without its slow clients.</source>
        <translation>经过这么多模拟秒后，一轮将不再等待慢速客户端而结束。</translation>
    </message>
    <message>
        <source>The last layer stays at the clients, so the shared model is scored with the one that they started from.</source>
        <translation>最后一层留在客户端，因此共享模型使用它们初始的最后一层来评估。</translation>
    </message>
    <message>
        <source>The noise may be too strong: draw more clients in a round, or lower privacy.clip.</source>
        <translation>噪声可能过强：请增加每轮的客户端数，或降低 privacy.clip。</translation>
    </message>
    <message>
        <source>The hostile clients may be the cause.</source>
        <translation>原因可能是恶意客户端。</translation>
    </message>
    <message>
        <source>The shared model has no trained last layer, so go by the clients&apos; own models.</source>
        <translation>共享模型的最后一层未经训练，请以各客户端自己的模型为准。</translation>
    </message>
    <message>
        <source>attack.kind label-flip needs labels, but a text has only its own characters.</source>
        <translation>attack.kind label-flip 需要标签，但文本只有它自己的字符。</translation>
    </message>
    <message>
        <source>These clients are hostile: %1.</source>
        <translation>以下客户端是恶意的：%1。</translation>
    </message>
    <message>
        <source>A private run cannot have batch norm, whose statistics would leave the clients without noise. Choose a model without it, such as one with group norm.</source>
        <translation>隐私运行不能使用批归一化，其统计量会不加噪声地离开客户端。请选择不含它的模型，例如使用组归一化的模型。</translation>
    </message>
    <message>
        <source>The rate search of a private run needs validation rows, as the clients&apos; losses are private. Give it some, or choose another schedule.kind.</source>
        <translation>隐私运行的学习率搜索需要验证样本，因为客户端的损失是私密的。请提供验证样本，或选择其他 schedule.kind。</translation>
    </message>
    <message>
        <source>Each round draws a client with the chance %1, clips its update to %2, and adds noise of %3 times that. %4 rounds spend ε = %5 at δ = %6.</source>
        <translation>每轮以概率 %1 抽取客户端，将其更新裁剪到 %2，并加入其 %3 倍的噪声。%4 轮共用去 ε = %5（δ = %6）。</translation>
    </message>
    <message>
        <source>ε covers all rows of any one client, against whoever gets this run&apos;s weights, points and checkpoints. The server is trusted: it sees every update. ε does not cover the number of clients, the data&apos;s columns, the running time, or other runs on the same clients.</source>
        <translation>ε 涵盖任一客户端的全部样本，防范的是拿到本次运行的权重、数据点和检查点的人。服务器是受信任的：它能看到每个更新。ε 不涵盖客户端数量、数据的列、运行时间，以及在相同客户端上的其他运行。</translation>
    </message>
    <message>
        <source>privacy.delta is at least one over the number of clients. Such a bound would allow one client&apos;s rows to be published outright.</source>
        <translation>privacy.delta 不小于客户端数量的倒数。这样的界允许直接公开某个客户端的样本。</translation>
    </message>
    <message>
        <source>privacy.seeded is on, so whoever has this run&apos;s seed can subtract the noise. Its ε is for research, and protects nobody.</source>
        <translation>privacy.seeded 已开启，拿到本次运行随机种子的人可以减去噪声。其 ε 仅供研究，不保护任何人。</translation>
    </message>
    <message>
        <source>Stopping early: another round would spend more than privacy.epsilon.</source>
        <translation>早停：再进行一轮将超出 privacy.epsilon。</translation>
    </message>
    <message>
        <source>No client can meet federated.deadline: the fastest needs %1 simulated seconds.</source>
        <translation>没有客户端能满足 federated.deadline：最快的也需要 %1 模拟秒。</translation>
    </message>
    <message>
        <source>federated.personalisation fedper keeps the last layer at the clients, so the model needs more than one.</source>
        <translation>federated.personalisation fedper 将最后一层留在客户端，因此模型需要不止一层。</translation>
    </message>
    <message>
        <source>AutoLRS needs a validate() that returns a loss. Add one, or choose another schedule.kind.</source>
        <translation>AutoLRS 需要一个返回损失的 validate()。请添加一个，或选择其他 schedule.kind。</translation>
    </message>
    <message>
        <source>The rate search needs a “loss” among the metrics that %1 returns.</source>
        <translation>学习率搜索需要 %1 返回的指标中包含“loss”。</translation>
    </message>
    <message>
        <source>The script&apos;s model has %1 weights.</source>
        <translation>脚本的模型有 %1 个权重。</translation>
    </message>
    <message>
        <source>“%1” is damaged, so the privacy that the run has spent is not known.</source>
        <translation>“%1”已损坏，因此无法得知该运行已用去的隐私预算。</translation>
    </message>
    <message>
        <source>Rounds that were lost since the checkpoint count towards ε: %1.</source>
        <translation>自检查点以来丢失的轮次计入 ε：%1。</translation>
    </message>
    <message>
        <source>The branch starts with ε = %1 spent, which leaves no round within privacy.epsilon.</source>
        <translation>分支开始时已用 ε = %1，privacy.epsilon 内已容不下任何一轮。</translation>
    </message>
    <message>
        <source>From here on, the noise multiplier is %1.</source>
        <translation>从此处起，噪声乘数为 %1。</translation>
    </message>
    <message>
        <source>No noise keeps so many rounds within privacy.epsilon. Raise it, or privacy.delta.</source>
        <translation>任何噪声都无法使这么多轮保持在 privacy.epsilon 之内。请提高它或 privacy.delta。</translation>
    </message>
    <message>
        <source>The clients&apos; own models, on their own rows</source>
        <translation>各客户端自己的模型在其自有样本上的表现</translation>
    </message>
</context>
<context>
    <name>paceline::TimeEstimator</name>
    <message>
        <source>about %1 s</source>
        <translation>约 %1 秒</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>约 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 h</source>
        <translation>约 %1 小时</translation>
    </message>
    <message>
        <source>timing a run…</source>
        <translation>正在测算时间…</translation>
    </message>
</context>
<context>
    <name>paceline::Transfers</name>
    <message>
        <source>The backup failed.</source>
        <translation>备份失败。</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>导出失败。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>paceline::TunedStudyView</name>
    <message>
        <source>Use the settings of run %1…</source>
        <translation>使用运行 %1 的设置…</translation>
    </message>
    <message>
        <source>Opens a single run with these settings in the form</source>
        <translation>在表单中打开使用这些设置的单次运行</translation>
    </message>
    <message>
        <source>Runs in the search space</source>
        <translation>搜索空间中的运行</translation>
    </message>
    <message>
        <source>No run has finished yet.</source>
        <translation>还没有运行完成。</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>每次运行</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>已剪枝</translation>
    </message>
    <message>
        <source>The runs are ranked here as they finish.</source>
        <translation>运行完成后将在此排名。</translation>
    </message>
    <message>
        <source>Run %1 is the best</source>
        <translation>运行 %1 最佳</translation>
    </message>
    <message>
        <source>Run %1 is the best so far</source>
        <translation>运行 %1 目前最佳</translation>
    </message>
</context>
<context>
    <name>paceline::TunedTable</name>
    <message>
        <source>Tuned settings and their scores</source>
        <translation>调出的设置及其得分</translation>
    </message>
</context>
<context>
    <name>paceline::VariationEditor</name>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>How to vary %1</source>
        <translation>%1的变化方式</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>值的个数</translation>
    </message>
    <message>
        <source>Back to one value</source>
        <translation>恢复为单个值</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调节</translation>
    </message>
    <message>
        <source>The tuner chooses a value for each run.</source>
        <translation>调参器为每个运行选择一个值。</translation>
    </message>
    <message>
        <source>%1, with semicolons between them</source>
        <translation>%1，以分号分隔</translation>
    </message>
</context>
</TS>
