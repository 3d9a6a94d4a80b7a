<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>paceline::Actions</name>
    <message>
        <source>&amp;New experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open experiment file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save experiment file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back up the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hosts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>St&amp;art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat e&amp;xactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Branch from checkpoint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the &amp;learning rate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fetch weights and checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pred&amp;ict…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve your &amp;own script…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name, tags and notes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete &amp;for ever…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;otify when a run ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Filter runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Paceline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs training experiments and shows them live.

Free software under the GNU General Public License, version 3. It uses Qt %1 and LibTorch. The built-in images are from Fashion-MNIST by Zalando SE (MIT licence).

Your runs are kept in %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::AxisChoice</name>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::Chart</name>
    <message>
        <source>Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys pan, and 0 resets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;moothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;X axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, Shift+drag to select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::ClassBalance</name>
    <message>
        <source>Rows in each class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::ComparePage</name>
    <message>
        <source>The settings that differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result by setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing %L1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The curves show the first %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have the same settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::DataCard</name>
    <message>
        <source>The first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (label)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model does not see this column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows by the label&apos;s value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows in the largest and the smallest classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows in each class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::DataInspector</name>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %L1 rows with %L2 features and a number to predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %L1 rows with %L2 features and %L3 classes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::ExportDialog</name>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selection (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything (%L1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long: a row for each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide: a row for each step, a column for each metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: a row for each run, with its settings and results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal commas and semicolons, for a spreadsheet that uses them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorBoard event files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One run&apos;s rates, as a schedule to replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole runs with their weights, for another Paceline to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::FormPage</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop data or an experiment file anywhere on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equivalent command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study&apos;s command has %1 lines. Point here to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the marked values first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The experiment file could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The experiment file was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment files (*.toml)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::HostEditor</name>
    <message>
        <source>Submit runs to Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user@machine, or a name in your ssh config</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as the destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Account</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as in 4:00:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::HostsDialog</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install Paceline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paceline signs in with your own ssh, and keeps no password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing on the host is deleted. Runs that are at work there go on, but are no longer followed from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add and test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready for runs.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::LogView</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::MainWindow</name>
    <message>
        <source>The history cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment files (*.toml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the active runs running?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They go on without the window, which picks them up when it opens again. Stopped runs can be resumed later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the runs to compare, with Ctrl or Shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported runs (*.paceline);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose where to put the backup</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::NoticeBar</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::OptionField</name>
    <message>
        <source>Back to the default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a f&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::OverlayView</name>
    <message>
        <source>Group seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows runs that differ only in their seed as their mean ± one standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs have no curves to compare yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::PlacementPicker</name>
    <message>
        <source>This computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of MPI processes that share the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further machines, as in node2, node3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They need the same program and data at the same paths, and a network that you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several machines…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files are uploaded once. For data that is there, write host:/path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run of the study goes to the least busy of these.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::PromptListener</name>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes to ssh alone. Paceline does not keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust this host?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on only if this is the fingerprint that its administrator gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ssh needs you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::RunHeader</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::RunList</name>
    <message>
        <source>Filter runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words and conditions, such as:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::RunPage</name>
    <message>
        <source>Views of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::RunStore</name>
    <message>
        <source>The run could not start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run could not be resumed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request did not reach the run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::SectionCard</name>
    <message>
        <source>Fewer options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More options (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::SelectionCommands</name>
    <message>
        <source>Runs archived: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs moved to the bin: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate was not set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for ever?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their points, checkpoints and weights cannot be brought back. Runs: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete for ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs could not be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::ServiceDialog</name>
    <message>
        <source>Serve your own script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lowest rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Highest rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ranks of an AutoLRS client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paceline searches the learning rate for a training script on this computer, and shows each job as a run. AutoLRS clients work as they are. Any PyTorch loop needs these lines:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening on port %1, also after this window closes. Stop ends its runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not listening on this port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::SettingView</name>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result against a setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These runs have the same settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these runs has that result yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::SettingsView</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the run&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::SpaceEditor</name>
    <message>
        <source>Option to tune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not tune this option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::StageSelector</name>
    <message>
        <source>Previous stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::StartPage</name>
    <message>
        <source>Start an experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets run as they are, on built-in data. To use your own, drop it on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the data for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customise…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Customise %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::StudyBanner</name>
    <message>
        <source>Drop the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves one run, with the values below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs in this study: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variants: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
These override the values below.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::StudyPage</name>
    <message>
        <source>The charts show %L1 of the %L2 runs. The table counts them all.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::TablePage</name>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which runs to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by words or conditions, such as test_accuracy &gt; 0.88</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no runs here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archived runs are kept here, out of the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted runs stay here for %1 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>selected: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 on disk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::Text</name>
    <message>
        <source>There is no display to open the window on. “paceline run quickstart” needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An experiment file or data to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All steps computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All rounds computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pausing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>archived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeat of #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>branch of #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the runs failed. Run %2 says:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to write: --csv FILE, --tensorboard FOLDER, --schedule FILE or --bundle FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only --csv can write to standard output. Name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write runs to CSV or another format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words and conditions, such as “test_accuracy &gt; 0.88”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV with decimal commas and semicolons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write TensorBoard event files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one run&apos;s rates, for schedule.file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write whole runs, for “paceline import”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the runs of an exported bundle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file that export --bundle wrote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the history and the runs&apos; files, also while runs are active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new folder; set PACELINE_HOME to it to use the copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags of %1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes the place of the schedule or the search for the rest of the run. The history records it, and a repeat replays it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch from run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new run goes on from this one&apos;s last checkpoint, with the settings below. The steps so far count towards its length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean test accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FENS traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean staleness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no runs yet. Try “paceline run quickstart”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objective %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test R² %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test accuracy %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is in the bin. “paceline restore %1” brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started %1 on %2 with Paceline %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data fingerprint: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--filter: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows written to “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs written to “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training loss of trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss of trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores of trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation balanced accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test balanced accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation RMSE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation MAE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test MAE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective above the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updates that counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic from clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic to clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s loss on its validation rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s accuracy on its validation rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test accuracy of each client&apos;s final model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test accuracy of each client&apos;s best model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s local steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss of each trial alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best validation loss alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation loss of each trial with the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best validation loss with the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients that dropped out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients that were not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each worker&apos;s loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each worker&apos;s speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staleness of pushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushed to each shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulled from each shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updates missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AUC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the true class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix of the test rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test accuracy by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic of the kept rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s participation and weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Federation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1, trial %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the first points…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial %1, rate %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cool-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate and accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate and R²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials of stage %1, by rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecast of trial %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores of stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score (lower is better)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trial is scored when it ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>±2 deviations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A compressed update is damaged, or was made for a model of another size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory. Choose a smaller model or optimizer.batch_size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.source: “%1” does not exist. Get the data from %2 and set data.source to your copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid varies %1, which does not apply with these settings, so the runs would be alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a fixed schedule.kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the study&apos;s run “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study cannot vary %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not of the form KEY=VALUE, as in optimizer.lr=0.03.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each variant of a study needs a name of its own, as in name = &quot;top-10&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid needs a list of values for %1, as in [1, 2].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ignored: it does not apply with these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use straight quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a path with backslashes in single quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write decimals with a point, and thousands with no separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put text in quotes, and write true and false in lower case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not valid TOML (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no date, time or table. Put text in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin each variant with [[study.variants]], in double brackets, and give it a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full, so “%1” could not be written. Free some space and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 KB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of at most %1 numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one number or [low, high]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one line of at most %2 bytes, with no control characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compression.k must be a whole number, or a fraction below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each update is shortened before it is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-k: the largest coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random-k: random coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QSGD: random rounding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A count, or a fraction below 1. By default 10 for sparse-sgd, and otherwise 0.01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each sender keeps what it did not send, and adds it to its next update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each coordinate is rounded to one of this many steps up to the update&apos;s length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.validation must be a whole number of rows, or a fraction below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.validation is 0, but the rate search needs validation rows. Set it to 0.1, or choose a fixed schedule.kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fashion-MNIST sample (built in)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated sparse rows (built in)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated dense rows (built in)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to get the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address or a hint, shown when data.source is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows for the final report only. With no test set, a tenth of the rows is split off, except by sparse-sgd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A built-in name, or a file, folder or archive: CSV, LIBSVM, IDX, CIFAR, NumPy, images or text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by serve-autolrs: where the script runs that holds the data and the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table&apos;s column to predict, by name or by number from 1. By default, the one called label, target or class, or else the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns that the model must not see, with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column that says whose each row is. The model never sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken from the training rows: a count, or a fraction below 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the labels are classes, or numbers to predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to read a text file whose content leaves a doubt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIBSVM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands between a table&apos;s cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a table writes one and a half as 1.5 or as 1,5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks of missing cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Besides empty cells, NA, null, ? and their like. For example: -999, unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns to encode as categories even if they hold numbers, such as postal codes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns to use even if they look like row numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales and crops a folder&apos;s images to squares of this side. By default, images of one size up to 256 stay as they are, and others become 64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters in a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain text is cut into rows of this length: the most that a model can look back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the data binary: these classes, with commas between them, against the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side, if it is not all the rest. Rows of neither side are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pads each training image by this many pixels and crops it back at a random place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors half of the training images from left to right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device must be auto, cpu, cuda or cuda:N, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no hosts yet. “paceline hosts add NAME” adds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ssh config also has: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“paceline hosts install %1” copies this one there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use “paceline hosts”, or add to it one of: add NAME [DESTINATION], test NAME, install NAME, remove NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“paceline hosts test %1” tries it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--folder and Slurm&apos;s options go with “paceline hosts add”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its runs are no longer followed from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has saved nothing yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List, add, test and set up the machines to run on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add NAME [DESTINATION], test NAME, install NAME or remove NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paceline&apos;s folder on the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive to install, instead of this program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a remote run&apos;s weights and checkpoint here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the run is called in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of experiment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train one model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Federated training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-shot ensemble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparsified SGD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Federated tuning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides every random draw. The same settings and seed give the same weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor threads to train on. By default one for sparse-sgd or a single linear model, MLP or LeNet, and otherwise one a core, up to 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean test accuracy by rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each rule&apos;s accuracy against its traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up by threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed-up to the target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective by bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N. auto takes a CUDA GPU if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds between checkpoints: the most work that a crash can lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model.hidden may list at most %1 layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client %1 alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best single client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neural</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FENS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test accuracy by rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy against traffic, final models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model.hidden must give each layer of an LSTM the same width, as in [128] or [256, 256].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model.file must name a TorchScript file. In Python, torch.jit.script(model).save(&quot;model.pt&quot;) writes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network. LeNet and the ResNets need images, and the LSTM plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LeNet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LSTM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own: TorchScript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of each hidden layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved by torch.jit.script(model).save(). Such a file is a program that runs with your rights: use it only if you trust its author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers that stand for each character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A safetensors file, such as an earlier run&apos;s, or a PyTorch state dict to start from. The inputs are standardised anew, from this run&apos;s training rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalises each hidden layer over the batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optimizer.nesterov needs optimizer.momentum above 0. Try 0.9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a gradient becomes a step. The formulas are PyTorch&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AdamW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adamax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSProp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adagrad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adadelta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top rate of a fixed schedule. Before a search, the rate at which warm-up ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the last step that carries into the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nesterov momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks ahead along the momentum before stepping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulls the weights towards zero: through the gradient, or directly for AdamW.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient clipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales the gradient down to this length when it is longer. 0 turns it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>β₁</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay of the running mean of the gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>β₂</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay of the running size of the gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ρ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay of the running mean of the squared gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the divisor away from zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>schedule.warmup (%1) takes the whole run, which leaves nothing to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>schedule.kind must be constant, step or cosine for the method %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>schedule.min_lr (%1) is above schedule.max_lr (%2). Swap them, or raise schedule.max_lr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the learning rate is set. A search finds it while training, so there is none to tune.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AutoLRS as published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of step and lr, such as a run&apos;s exported schedule. A rate holds until the next row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set schedule.file to the schedule to replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps over which the rate first rises in a straight line to optimizer.lr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps between drops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 0, the rate drops at half and at three quarters of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each drop multiplies the rate by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate at which the cosine ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates set by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates that take over after so many computed steps, as in “500: 0.01, 900: 0.001”. Setting the rate of a running run adds to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottom of the range to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top of the range to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps in the first stage; each later one is twice as long. 0 fits the stages to the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage at which the doubling ends. Fitted stages number this many, or fewer in a short run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials in the first stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates to try across the whole range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials in later stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rates to try in each stage after the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later stages search within this factor of the current rate. 0 searches the whole range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>schedule.reach must be 0, or a factor of at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a trial as a share of its stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trial is at least this many steps long, if its stage is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the winning trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on from the end of the best trial, instead of repeating its steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cool-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last share of the run, over which the rate falls in a straight line to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exploration κ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next trial minimises mean − κ × deviation. A larger κ explores more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trial score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What ranks the trials: the validation loss of their averaged weights, or their loss forecast to the end of the stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponential forecast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaged share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last share of a trial whose weights are averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages on the training loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stages that forecast the training loss. Later ones forecast the validation loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluations in a trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements of the validation loss that a forecast rests on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlier share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of training losses that each pass may drop before a forecast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlier passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often outliers are dropped from the training losses before a forecast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning-rate schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation score that picks the best weights and stops a run early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps that are kept, summed over any workers. The trials of a search come on top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps or rounds between measurements on the validation rows. By default, 50 in a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area under the ROC curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart the test score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also measures the test rows at each evaluation. Nothing is ever chosen by them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops when the validation score has not risen for this many steps or rounds. 0 never does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops a run whose validation score has not reached this in time. 0 never does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step or round by which the floor must be reached. By default, a quarter of the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quickstart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a network on real images and watch its learning rate being found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten trials a stage, each forecast with an exponential curve, as in the paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A convolutional network with flipped images and a searched rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Federated and distributed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Published studies, on your copy of the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quickstart network on a fixed schedule, to compare the search with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search or sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study: one searched run beside a sweep of four cosine schedules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune three options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study: the best rate, momentum and weight decay in 15 short runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten clients with skewed labels train one LeNet by FedAvg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Federated rate search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate search steers the clients&apos; rate, a few rounds a trial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hundred clients, ten a round, with drop-outs and top-k compression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six algorithms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study: every federated algorithm on the same skewed clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients train alone once; six rules compete to combine their models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four workers push to two shards with no barrier, while a tester evaluates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One worker of four is slow, and a bound on staleness holds the others back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic averaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers explore on their own, and every few steps pull on a shared centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients tune three settings together, sharing one vector each and no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Federated tuning as published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, with the sampler&apos;s settings from the paper&apos;s code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic regression that sends 10 of 784 coordinates a step, and remembers the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparsity, on images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study: top-k and random-k beside full SGD, with and without the shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantisation, on images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study: top-k and random-k beside QSGD, byte for byte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads, on images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study: the time to a target on one and two lock-free threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparsity, on generated rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sparsity study on generated sparse data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quantisation, on generated rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quantisation study on generated sparse data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads, on generated rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The threads study on generated sparse data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epsilon: sparsity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten variants on 400,000 dense rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epsilon: quantisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven variants on 400,000 dense rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epsilon: threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three variants on 1 to 24 threads, three times each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RCV1: sparsity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine variants on 677,399 sparse rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RCV1: quantisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RCV1: threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every option at its default: a base for --set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a folder, not an experiment file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“paceline presets” lists the presets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“paceline options” lists the keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That table has the keys %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoint does not fit this run: “%1” has another size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row of “%1” has the same label, so there is nothing to learn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method %1 cannot learn plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The method %1 needs classes, but this is a regression. Choose another data.label, or set data.task to classification.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clients&apos; rows never leave their ranks, so none can be split off for testing. Set data.test, or put a file called test into the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no test set, so a tenth of the rows (%1) was split off as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data brings its own validation rows, so data.validation takes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clients&apos; rows never leave their ranks, so data.validation cannot take any. Set it to 0, or put a file called validation into the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.validation takes %1 of the %2 training rows, which leaves none to train on. Try a fraction such as 0.1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>federated.partition is %1, but “%2” does not say whose its rows are. That takes a table with a client column, or a folder with a file for each client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client “%1” has no row to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients with no training row are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clients, numbered from 0, are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an IDX file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short in its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: The header has %2 cells, but the row on line %3 has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If numbers have decimal commas, save the file with semicolons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines above line %1 are skipped as a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is skipped as part of the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no header, so the columns go by their numbers, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The header claims %1 rows of %2 numbers; the limits are %3 and %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: its header promises %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is longer than the %1 rows of its header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 holds a number that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file holds labels. Name the file of images, or their folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour images must be stored as rows × height × width × channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no label file beside it. The two must be named alike, as in train-images-idx3-ubyte and train-labels-idx1-ubyte.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 labels, but “%2” has %3 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than %1 different labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These classes have one row each, so check their spelling: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels are whole numbers with %1 values, so they are taken as classes. data.task can make them a regression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The characters of a text are classes, so data.task cannot be regression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regression predicts numbers, but one label is “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels look like measurements, so this is a regression. data.task can make them classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds several data sets (%2). Name the files with data.source and data.test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1). Fetch it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line must start with its label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row has one label only, and decimals take a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a comment or a title with #.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label “%1” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not of the form index:value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index of “%1” is above the limit of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of “%1” is not a number between -3.4e38 and 3.4e38.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index %1 appears twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has the index 0, but the features of the training rows count from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells are separated by semicolons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells are separated by tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells are separated by spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells are separated by commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells are separated by “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns of row numbers are left out, unless they are in data.keep: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text columns with very many different values are left out, unless they are in data.categorical: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit “%1” is dropped from the column “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers have a decimal comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: “%2” could be %3 or %4. Set data.decimal to comma or point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” on line %2 is read as %3, not %4. data.decimal changes that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without a label or a client are left out: %1, the first on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows without a label are left out: %1, the first on line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: The column “%2” holds numbers, but “%3” is none that fits a 32-bit float. Correct it, add it to data.missing, or name the column in data.categorical or data.ignore.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” has more than %2 different values. Choose another %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” has more than the limit of %2 categories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row has a label in the column “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row of “%1” has a feature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The features are numbered from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 cells, but the table has %2 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a cell that contains the separator in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the line cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is skipped as a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines from line %1 on are skipped as a total or a footnote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rows are generated, not real: random features, labelled by a hidden linear model with noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads CSV, LIBSVM, IDX, CIFAR, NumPy, folders of images and plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the table as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Python, numpy.savez(&quot;data.npz&quot;, x=features, y=labels) writes a file that it reads. Of CIFAR, take the binary version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For images, name the folder that has a folder for each class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in no format that Paceline reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the table as CSV. To learn the file as plain text, set data.format to text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ignored: this format has no named columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders and archives are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>federated.partition is files, so data.source must be a folder with a file or a folder for each client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 dimensions. Rows of features have 2, and images 3 or 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images are taken to have their channels first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shape is %1, but there must be one label for each of %2 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has several labels. A row has one, or is one-hot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no labels. Name the arrays alike, as x_train and y_train, or give data.label the name of the labels&apos; array or the number of their column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels of the array “%1” are in “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels of the array “%1” are its column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is unclear which of its arrays (%1) are the rows and which the labels. Call them x and y, or name the labels with data.label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of “%1” have the shape %2, but the training rows have %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test rows have the class “%1”, which no training row has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No file can test a model of generated rows. Leave data.test out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both “%1” and “%2” are named as held-out rows. Keep one of them in the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds no data file, and no folder of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test rows are from “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation rows are from “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training rows are from “%1”, and test rows from “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the class “%2”, but the classes are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class “%1” is in both data.positive_classes and data.negative_classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.positive_classes and data.negative_classes must each leave a class to the other, but one of them names every class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classes were merged into two: positive (%1) and negative (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 training rows of other classes were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the history itself. Export to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a folder. Name a file in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a database. Move it away, or set PACELINE_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is damaged. Restore it from a backup, or set PACELINE_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set PACELINE_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run %1. “paceline list” shows the runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has finished, so there is nothing to resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is already running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s process was killed or crashed. Resume the run to go on from its last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline (history format %2; this version reads up to %3). Update Paceline to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a Paceline history. Move it away, or set PACELINE_HOME to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history holds damaged points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a run&apos;s number. “paceline list” shows the runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--layout must be long, wide or runs, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paceline runs training experiments and keeps their history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Add --help to see how the command is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not apply with these settings, so it is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it running in the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a run again, exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on from a run&apos;s checkpoint with other settings, as a new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the rate of a running run by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate from now on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also every other run of its study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run an experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An experiment file or a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change an option; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause a run at a checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a run at a checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with a paused, stopped or failed run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work through the queued runs of studies, as after a restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the archived runs instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the deleted runs instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a run&apos;s results and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs&apos; numbers; all runs if there are none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write, or - for standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>long (a row a point), wide (a row a step) or runs (a row a run)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--client must be a client&apos;s number, from 0, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds the rows. Write the predictions to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the weights with the best validation score, not the final ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this client&apos;s model, of an ensemble or a tuning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what is read from a data file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file, a folder or a built-in name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label column of a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --json, add sample images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a run&apos;s model to new rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or a folder, with or without labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a run&apos;s weights for PyTorch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends in .safetensors, or in .pt for a state dict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the built-in experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the keys of an experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put --set before each KEY=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --help to see how the command is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paceline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each key with its default. A default may depend on the method and the optimiser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading the data, %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“paceline resume %1” goes on with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study starts its runs itself. Give it --ranks, without mpiexec or srun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has processes of its own. Resume it without mpiexec or srun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--ranks can change only for one run on this machine that has stopped or failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is not running; its status is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request will be passed on once the link is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1, “%2”: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a safetensors file, or is cut short. In Python, safetensors.torch.save_file(model.state_dict(), &quot;weights.safetensors&quot;) writes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoint “%1” is damaged. Delete it and resume, to repeat the run from its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoint “%1” was written by a newer version of Paceline. Update Paceline to resume it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 training, %2 validation and %3 test rows of %4, for a regression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 training, %2 validation and %3 test rows of %4, in %5 classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data in “%1” has changed since the run began. Put the old data back, or start a new run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed from the checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no checkpoint, so the run starts over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final weights are those of run %1, bit for bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final weights differ from those of run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asynchronous workers can cause that, or other ranks, processors or versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device is %1, but no CUDA GPU was found. Set device to cpu or auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device is %1, but this build&apos;s LibTorch has no CUDA. Set device to cpu or auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device is %1, but the last CUDA GPU here is cuda:%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 weights. Make model.hidden smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model.kind lenet needs images of at least 16×16, but these are %1. Try mlp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is plain text, so set model.kind to lstm. If it is a table, set data.format to csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model.kind lstm needs plain text. Try mlp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model.kind %1 needs images, but the rows are %2 plain features. Try mlp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.crop and data.flip need images, but the rows are plain features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no tensor “%1”. Check that [model] is the one it was saved from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has the shape %2, but the model needs %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds a number that is not finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no place for its tensor “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss diverged during warm-up. Lower %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss diverged even at the rate %1. Lower schedule.max_lr, or set optimizer.clip_norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every trial diverged, down to the rate %1. Lower schedule.max_lr and schedule.min_lr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1: every trial diverged, so the range is lowered to %2 to %3. Lower schedule.max_lr to start there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1: trial %2 of %3 wins, with the rate %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss diverged. Going back to step %1 with the rate %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooling down from the rate %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warming up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stage %1, at the rate %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stage %1, trial %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss diverged at step %1. Lower %2, or set schedule.kind to search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has %1 parameters and trains on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping early at step %1: validation %2 has not risen since step %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping early at step %1: validation %2 has not reached %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final loss, %1, is far worse than guessing: the model has diverged or overfitted. Try a lower rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse.l2 is 0, but the rate “decay” divides by it. Choose another sparse.rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes over the training rows, one row a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the learning rate follows the step t, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay: lr / (l2 · (t + τ))</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottou: lr / (1 + lr · l2 · t)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lr of the schedule. The defaults suit rows of length 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift τ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added to t in the rate and the estimate. By default 1 / l2, so that the decaying rate starts at lr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate is multiplied by this after each epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objective is the mean logistic loss + l2 · ‖w‖² / 2. By default 1 / rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights that are measured and saved: the last, or an average over the steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted by t + τ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted by (t + τ)²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the rows in a new random order in each epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initial deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights start from a normal distribution with this standard deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target objective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops once the objective is at or below this, and reports the time that took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements an epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the objective is measured. Each time is a pass over the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solves for the lowest objective first, so that charts show the distance to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse-sgd separates two classes, but the data has %1: %2. Name one side with data.positive_classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each image has the mean training image subtracted, and is then scaled to length 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compression.k covers all %1 features, so nothing is held back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The optimum is %1, found in %2 passes over the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver reached %1 in %2 passes; the optimum may be lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights diverged by step %1. Lower sparse.lr, or raise sparse.tau if the rate is decay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objective ended above that of weights of zero. The rate is probably too high: lower sparse.lr, or raise sparse.tau if the rate is decay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finding the optimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objective did not reach sparse.target, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is in no study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs have ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best is run %1, with a loss of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“paceline resume %1 --study” goes on with the study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued the runs %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of its rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s label mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each client&apos;s rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many clients and classes to preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of %1 needs both its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest to highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shard %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tester&apos;s score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tester&apos;s accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept steps&apos; traffic by shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updates between pull and push</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updates missed, in bins of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective − best known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective above the best known, by epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objective above the best known, by bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials in the search space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the others&apos; prior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the others&apos; vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best settings so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best settings of client %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train with client %1&apos;s settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens a run with these settings in the form, to train on all clients&apos; rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its rows that each client keeps aside for learning how to combine the models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared starting weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sends all clients the same starting weights. Otherwise each draws its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model.init needs ensemble.shared_start to be true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INT8 models for FENS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends the models out to the clients with one byte a weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps on the pooled rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam steps that train the linear and the neural rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neural rule&apos;s width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden units for each client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FENS width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FENS rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FedAdam rounds, of one local step each, that train the aggregator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FENS batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy rows in a client&apos;s step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FENS client rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate of a client&apos;s plain gradient step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FENS server rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rate of the server&apos;s FedAdam step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>federated.algorithm scaffold needs optimizer.kind sgd, because it reads gradients from the steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>federated.clients may be at most %1 for this method, where each client hears from every other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>federated.clients_per_round (%1) is above federated.clients (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How clients train and how the server combines their updates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FedAvg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FedProx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FedNova</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FedAdam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FedYogi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SCAFFOLD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many clients the training rows are dealt to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients in a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many are drawn for each round. By default, all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rounds that are kept. A round is one step of the schedule and of the charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the rows are dealt to clients, unless the data says whose they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IID: alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dirichlet: skewed labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the client column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file or folder for each client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dirichlet α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller it is, the fewer classes each client has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client with fewer is topped up from the largest, as far as the rows go round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients&apos; validation share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its own rows that each client sets aside to validate its model on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client&apos;s passes over its rows before it reports: one number, or [low, high] to draw from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts local work in steps instead of epochs: one number, or [low, high] to draw from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most local steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cap on any client&apos;s local work. 0 sets none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proximal μ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard FedProx pulls a client back towards the server&apos;s weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop-outs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that a client drawn for a round never answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much each client&apos;s update counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the distinct rows it saw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By all its rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the server multiplies its step by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the server&apos;s last step that carries into its next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server β₁</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay of the server&apos;s running mean of the update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server β₂</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay of the server&apos;s running size of the update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server τ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the server&apos;s divisor away from zero. The smaller it is, the more the server adapts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients and rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>server.stragglers (%1) is above server.workers (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a worker pushes: its update, its pull on a shared centre, or its whole weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EASGD: elastic averaging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EAMSGD: elastic averaging with momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each trains on a thread of its own, and they share the steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts that the parameters are cut into, each served by a thread of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The local steps between a worker&apos;s pushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving rate α</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of their distance by which a worker and the centre approach each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staleness bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most updates that may come between a worker&apos;s pull and its push. 0 trains in synchronous rounds. Left out, there is no bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many workers, counted from the last, are slowed on purpose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times as long a straggler&apos;s step takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a shard does with a push. Add takes finished updates, the others take gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule&apos;s rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule&apos;s own learning rate. The schedule steers it in place of optimizer.lr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMSProp runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the shards keep one state for all workers, or each worker keeps its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the shards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On each worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule&apos;s momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of RMSProp&apos;s last update that carries into the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule&apos;s ρ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay of the rule&apos;s running means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule&apos;s β₁</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay of the running mean of the pushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule&apos;s β₂</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay of the running size of the pushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step divisor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam&apos;s bias correction counts this many pushes as one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adagrad divides its rate by 1 + this × the pushes so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule&apos;s ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>study.tune chooses each run&apos;s settings itself, so it goes without seeds, variants and a grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>study.tune is for the other methods: federated-tuning tunes by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>study.tune scores runs on their validation rows, but data.validation is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>study.seeds lists %1 twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the experiment with each of these seeds, as a study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs to tune in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the best values of the options in tuning.space in this many runs, as a study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study&apos;s next run waits while this many runs of studies are under way. By default as many as the cores have room for, up to 4; for tuning, one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tuning.space: %1 cannot be tuned with this method and these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tuning.targets must list different clients from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tuning.newcomers leaves nobody to learn from. Name only some clients in tuning.targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numeric options to tune, each with its range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Local iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials that each client runs alone, after its first points, before it shares a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials that each target client runs with the others&apos; vectors, after its first points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clients that tune with the others&apos; help, counted from 0. By default, all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets are newcomers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target clients skip the local phase, and share no vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vectors.json of an earlier run, or its folder, to use instead of a local phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a trial maximises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 − validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drop in validation loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use of the others&apos; vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a prior that the client&apos;s own trials confirm or overrule; or, as published, in turns, with the given chance of an own draw at iteration t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a prior</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turns, 1 − 1/t²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In turns, 1 − 1/√t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the random features that all clients share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each client&apos;s vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared length scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How smooth a client&apos;s vector takes its scores to be, in a space of width 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The squared length of the features of any point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance of the noise that a client&apos;s vector allows its scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trials before a client has a model of its own: random ones, or for a newcomer with a prior, the others&apos; favourites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random features in a draw from a client&apos;s own Gaussian process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own length scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the client&apos;s own process, until it is first refitted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies how far an own draw strays from the mean. 1 is plain Thompson sampling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refit interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Iterations between fits of those three by marginal likelihood. 0 never fits them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random points at which a draw is compared, before the best is refined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each entry needs a key, and the numbers low and high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not expected for %2. An entry has key, low, high, and the flags log and integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number, so it cannot be tuned. A study&apos;s grid can vary it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of %1 is empty: low must be below high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of %1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log range of %1 must start above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must list 1 to %1 options, as in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has %1 runs; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>federated.clients is %1, but there are only %2 training rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No client has a row to spare for ensemble.proxy. Lower federated.clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 clients trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the final models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the best models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every client&apos;s loss diverged. Lower optimizer.lr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client %1 sent a model that is not finite, which is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule %1 diverged, so its accuracy means nothing. Lower optimizer.lr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: these clients dropped out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1: these clients sent values that are not finite, and were left out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shard %1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker %1 failed, and no other is left. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker %1 failed, and the others take over its steps. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>server.shards is %1, but the model has only %2 parameters. Use at most that many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client %1 has no rows to validate its trials on. Raise federated.client_validation or federated.min_rows, or lower federated.clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>searching together, %1 of %2 trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>searching alone, %1 of %2 trials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every trial diverged. Lower the ranges in tuning.space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no vector but its own for client %1, so it tunes alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host needs a name of up to 200 characters on one line, other than “local”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s folder must be a path on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no list of hosts: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no host “%1”. “paceline hosts” shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host “%1” was removed, and the run may still be at work there. Add the host and resume the run to follow it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vectors in “%1” were made with %2 = %3, but this run has %4. Set it back, or leave tuning.vectors out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not the vectors.json of a federated-tuning run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worker %1 failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name at least one run by its number. “paceline list” shows the runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which tags to change, with --add TAG or --remove TAG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved to the bin. For %1 days, “paceline restore %2” undoes that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs&apos; numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a run another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a run&apos;s notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or remove tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tag to add; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tag to remove; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep runs, but leave them out of the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move runs to the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove them at once; this cannot be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring runs back from the bin or the archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit with sbatch; the next five imply it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Slurm account to charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm nodes, with a rank or more on each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs on each Slurm node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s time limit, as in 90 (minutes) or 4:00:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run on a host or any ssh destination; a study spreads over several, “local” among them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run as that many MPI processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further machines for the ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under your own mpiexec or srun, a run stays in the foreground on those ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--ranks is %1, but the launcher has started %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is required, as in: paceline serve-autolrs --min_lr 1e-3 --max_lr 1 --port 12315</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number above 0, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--min_lr (%1) is above --max_lr (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the learning rate for your own training scripts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest rate to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest rate to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TCP port, by habit 12315; 0 takes any free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address to listen on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many connections form one training job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch state dict (*.pt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the rows to predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a host named “%1” already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a result or setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resident memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>schedule.manual lists rising steps with positive rates, as in “500: 0.01, 900: 0.001”. “%1” does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”, line %2: expected a step above the last one and a rate, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds no schedule: it needs rows under the columns step and lr. “paceline export ID --schedule FILE” writes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.label can only choose between the fine and the coarse classes of CIFAR-100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short in image %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label of image %1 is none of CIFAR&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is CIFAR-10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is CIFAR-100, with its coarse classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is CIFAR-100, with its fine classes. data.label can be coarse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of %1 clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 clients, which is too few for %2 ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its format is %1, but that of the first file is %2. Keep only the data in the folder, or name one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rows have the shape %1, but those of the first file have %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a file for each client, so set federated.partition to files, not column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clients&apos; own test rows are joined into one test set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the %1 files or folders is a client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of %1 files or folders are joined. With federated.partition = files, each is a client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has %1 clients, but this method takes at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has %1 clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is left to learn from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty columns are left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text columns are one-hot encoded, with a feature for each category: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing numbers are filled with the mean of the training rows: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing categories are filled with zeros: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The categories make more than the limit of %1 features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Categories that no training row has count as missing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names the column “%2”, but the columns are %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is left to be the label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no column “%1”, which the training rows have. Its columns are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>federated.partition is column, so data.client must name one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” names the clients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The label is taken to be the column “%1”. data.label chooses another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” is the label, so it cannot be in data.ignore or data.client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has only one column. If there are more, set data.separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image cannot be read (%1). Remove it, or save it again as PNG or JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An image may have from 1 to %1 pixels, but this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither a PNG nor a JPEG image. Remove it, or save it again as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds images, but the training rows have the shape %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images are scaled and cropped to %1×%1. data.image_size changes that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its images have no classes. Put them into a folder for each class, and name the folder above those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no PNG or JPEG image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that are no PNG or JPEG image of a class are skipped: %1, such as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a NumPy file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its type is neither a plain number nor a string. Convert the array with .astype(&quot;float32&quot;), or labels with .astype(str), before saving it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its header is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds strings where numbers are needed. Save such a table as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 different characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As plain text it has %1 characters, too few for one row of data.context = %2. If it is a table, set data.format to csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is plain text, cut into rows of %1 characters. A model such as lstm learns to predict the next character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files have more than %1 different labels, such as “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters that the training text lacks are read as spaces: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is from a newer version of Paceline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rows need the format of the training rows, %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its test rows are predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format of “%1” is %2, but that of the training rows is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds more than %1 files or %2 MiB, the most that are unpacked into “%3”. Unpack it yourself, or set TMPDIR to a larger disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an office document. Save the sheet as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such a run is trained by a script, through serve-autolrs. Start the script again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running on %1 MPI ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 on %2 has Paceline %3, but rank 0 has %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 on %2 has read other data than rank 0. Every machine needs the same files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 was trained by a script of its own, which has the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has not finished, so it has no trained model yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping a run saves its weights too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has a model for each client. Choose one with --client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has no such model: “%2” does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must end in .safetensors, or in .pt for a PyTorch state dict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not empty. A backup goes into a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lies in the history&apos;s own folder. Back up to another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline. Update Paceline to import it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs imported: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already in the history: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A schedule is that of one run. Choose exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has recorded no rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is damaged, or is no file of runs that Paceline exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to here, the points are those of run %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has no checkpoint yet. Pausing a run writes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoint of run %1 is on its host. “paceline fetch %1”, or Run › Fetch, copies it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only runs of train, federated and parameter-server can be branched from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A branch runs on this machine, but the data is only on the host. Branch there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A branch is one run, not a study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A branch cannot change %1: the checkpoint depends on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A branch can change %1, but not from or to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoint is at step %1, so raise %2 above that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run&apos;s name has 1 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run&apos;s notes have at most %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run has at most %1 tags, of at most %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is active. Stop it before deleting it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is trained by a script, so only the script can do that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rate is a positive number, such as 0.01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has no single rate that could be set by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is not running. Branch from it to go on with another rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The condition on %1 lacks a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has a setting or result “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a study spreads over several hosts. For one run on several machines, use --ranks and --rank-hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a path on a host, so choose that host to run on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended before the run did: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 on %2 was lost. Resume the run to go on from its last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse-sgd shares one memory among its threads, so it cannot use several ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This mpiexec is Open MPI&apos;s, but Paceline needs MPICH&apos;s. Use that, or --ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --mpi=pmi2 to srun for its tasks to be the ranks of one run, or --ranks 1 for each to be a run of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no ssh destination. Give a name from your ssh config, user@machine or ssh://user@machine:port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--ranks must be a whole number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rank-hosts: “%1” is no machine&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rank-hosts needs --ranks of 2 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no name of a Slurm partition or account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit “%1” is in none of Slurm&apos;s forms, such as 90 (minutes), 4:00:00 or 2-12 (days and hours).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job can have up to %1 nodes, with up to 64 GPUs each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no TorchScript file (%1). In Python, torch.jit.script(model).save(&quot;model.pt&quot;) writes one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no parameter to train. Save it without freezing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model in “%1” failed on a batch of %2 rows: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model fails on the data&apos;s rows, of which two have the shape %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For two rows the model gives the shape %1, but the data needs %2: an output for each class, or one in a regression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s output has no gradient. It must give logits, not a class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a TorchScript model. As model.file, it starts from its own weights. This line of Python takes them out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a whole pickled model, which only Python can read, with its class imported. If you trust the file, this line of Python converts it: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LibTorch cannot read “%1”. It reads only a plain dict of tensors, and state_dict() gives an OrderedDict. This line of Python converts it: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is empty, or changed while it was being uploaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run is no longer in “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paceline is not installed on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has Paceline %2, but this is %3, and both ends must be the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it from the Hosts dialog, or with “paceline hosts install %1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs %2, so this machine&apos;s Paceline for %3 cannot be copied to it. Build Paceline %4 there, and put it on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other end sent something that Paceline does not accept (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connecting to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link lost: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is not on a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>packing the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program could not be packed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Paceline does not carry its libraries. Make an archive with “./dev package”, and pass it to “paceline hosts install” with --archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (unused: this build has no CUDA)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set up as a Slurm cluster, but has no sbatch on the PATH that ssh gives a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copying, %1 of %2 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a folder that only you can open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm job %1 runs on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has no temporary folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job&apos;s time limit was near. Resume the run to submit another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm did not take the job. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm job %1 waits: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm job %1 ended before the run did (%2). Resume the run to go on from its last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no longer listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install the OpenSSH client.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 prints too much on signing in. Check its login scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so somebody may be listening in. If its administrator confirms the change, remove the old key with ssh-keygen -R.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host key of %1 is not known. Test the host in the window or in a terminal, and confirm its fingerprint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not accept your key or password. ssh says: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command on %1 ended with status %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 broke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hashing %1, %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uploading %1, %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fetching the weights, %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of “%2”: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script at %1 sent “%2”, but %3 was expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script at %1 sent a message longer than the limit of %2 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script speaks another version of the protocol than %1. Install the Python package that came with this Paceline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job has from 1 to %1 ranks, numbered from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script cannot set “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot name a metric: that takes up to %2 ASCII characters, and none of the search&apos;s own names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message such as loss,0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the greeting of the Python package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a loss or metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script hung up after %1 of its %2 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to the script at %1 broke: it has crashed, or its machine is out of reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script at %1 hung up in the middle of a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script may log at most %1 different metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone who can reach that address can add runs to the history: the protocol has no password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The service is at its limit of %1 jobs, so the one from %2 is turned away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script&apos;s schedule.kind must be search or autolrs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is the script at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script connected from %1. Ranks: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 has ended. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script closed its connection, which ends the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script closed its connection before the first rate was chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. The connection to the script is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch of %1 rows cannot be shared among %2 ranks. Raise optimizer.batch_size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After step %1 the rate is %2, as set by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message between ranks is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MPICH cannot be loaded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 on %2 failed. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 on %2 has left the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MPI could not start with support for threads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MPI could not sum the ranks&apos; gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files fetched: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::Transfers</name>
    <message>
        <source>The backup failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::TunedStudyView</name>
    <message>
        <source>Use the settings of run %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens a single run with these settings in the form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs in the search space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run has finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs are ranked here as they finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is the best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is the best so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::TunedTable</name>
    <message>
        <source>Tuned settings and their scores</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::VariantTable</name>
    <message>
        <source>Variants, with the mean and standard deviation of their results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean ± the standard deviation over the finished runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
