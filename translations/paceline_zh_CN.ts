<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <source>&amp;Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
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
        <source>Scroll to zoom, drag to pan, Shift+drag to select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation</source>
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
        <source>Read %L1 rows with %L2 features and %L3 classes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paceline::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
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
        <source>Exported to %2. Rows: %L1</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Exporting…</source>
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
        <source>No run matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter runs</source>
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
        <source>The study could not be resumed.</source>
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
    <message>
        <source>Nothing was exported.</source>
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
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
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
        <source>Started %1 on %2 with Paceline %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data fingerprint: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows written to “%1”: %2</source>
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
        <source>Accuracy</source>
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
        <source>A built-in name, a LIBSVM or IDX file, or a folder of IDX files, which brings its own test set.</source>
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
        <source>The label column of a table. IDX and LIBSVM files have no named columns, so it is ignored.</source>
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
        <source>The network. LeNet and the ResNets need images.</source>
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
        <source>The file of a scripted model. The built-in models have none, so it is ignored.</source>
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
        <source>A safetensors file, such as an earlier run&apos;s, to start from instead of random weights. The inputs are standardised anew, from this run&apos;s training rows.</source>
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
        <source>There is no test set, so a tenth of the rows (%1) was split off as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data.validation takes %1 of the %2 training rows, which leaves none to train on. Try a fraction such as 0.1.</source>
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
        <source>The file has no rows.</source>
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
        <source>“%1” holds no IDX file of images, such as train-images-idx3-ubyte.gz.</source>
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
        <source>The file has more than the limit of %1 rows.</source>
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
        <source>These rows are generated, not real: random features, labelled by a hidden linear model with noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is in no format that Paceline reads. It reads LIBSVM and IDX files, plain or compressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is an IDX file, but the training rows are LIBSVM.</source>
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
        <source>Leave it running in the background</source>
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
        <source>Show a run&apos;s results and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write runs to CSV</source>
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
        <source>--label is ignored: this format has no named columns.</source>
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
        <source>Run %1 is not running; its status is “%2”.</source>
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
        <source>Whether the clients get alike rows, or each its own mix of labels.</source>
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
        <source>Study</source>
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
        <source>“%1” was written by a newer version of Paceline.</source>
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
