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
        <source>Correct the marked values first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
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
        <source>Test accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation accuracy</source>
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
        <source>Time</source>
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
        <source>Each preset runs as it is, on built-in data. To use your own, drop it on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More presets</source>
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
        <source>All steps computed</source>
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
        <source>Validation accuracy</source>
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
        <source>ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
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
        <source>Started</source>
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
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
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
        <source>“%1” is not of the form KEY=VALUE, as in optimizer.lr=0.03.</source>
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
        <source>Test data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows for the final report only. With no test set, a tenth of the rows is split off, except by sparse-sgd.</source>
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
        <source>Sparsified SGD</source>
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
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor threads to train on. By default one for sparse-sgd or a single linear model or MLP, and otherwise one a core, up to 8.</source>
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
        <source>Linear</source>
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
        <source>A safetensors file, such as an earlier run&apos;s, to start from instead of random weights.</source>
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
        <source>The steps that are kept. The trials of a search come on top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps between measurements on the validation rows. By default, 40 in a run.</source>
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
        <source>The quickstart network on a hand-picked schedule, to compare the search with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logistic regression that sends 10 of 784 coordinates a step, and remembers the rest.</source>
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
        <source>The loss diverged during warm-up. Lower optimizer.lr.</source>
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
        <source>The loss diverged at step %1. Lower optimizer.lr, or set schedule.kind to search.</source>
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
        <source>The weights diverged by step %1. Lower sparse.lr, or raise sparse.tau.</source>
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
</context>
</TS>
