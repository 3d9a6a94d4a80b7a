<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>paceline::Actions</name>
    <message>
        <source>&amp;New experiment</source>
        <translation>&amp;Neues Experiment</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>&amp;Presets</source>
        <translation>&amp;Vorlagen</translation>
    </message>
    <message>
        <source>&amp;Open experiment file or script…</source>
        <translation>Experimentdatei oder Skript &amp;öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save experiment file…</source>
        <translation>Experimentdatei &amp;speichern…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Import runs…</source>
        <translation>Läufe &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;TensorBoard folder…</source>
        <translation>&amp;TensorBoard-Ordner importieren…</translation>
    </message>
    <message>
        <source>&amp;Back up the history…</source>
        <translation>Verlauf si&amp;chern…</translation>
    </message>
    <message>
        <source>&amp;Hosts…</source>
        <translation>&amp;Hosts…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>St&amp;art</source>
        <translation>St&amp;arten</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Add runs to the stud&amp;y…</source>
        <translation>Läufe zur Studie hin&amp;zufügen…</translation>
    </message>
    <message>
        <source>Repeat e&amp;xactly</source>
        <translation>E&amp;xakt wiederholen</translation>
    </message>
    <message>
        <source>&amp;Branch from checkpoint…</source>
        <translation>Vom Checkpoint &amp;verzweigen…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Set the &amp;learning rate…</source>
        <translation>&amp;Lernrate setzen…</translation>
    </message>
    <message>
        <source>&amp;Fetch weights and checkpoint</source>
        <translation>Gewichte und &amp;Checkpoint abrufen</translation>
    </message>
    <message>
        <source>Pred&amp;ict</source>
        <translation>Vor&amp;hersagen</translation>
    </message>
    <message>
        <source>Export &amp;weights…</source>
        <translation>&amp;Gewichte exportieren…</translation>
    </message>
    <message>
        <source>Serve your &amp;own script…</source>
        <translation>Dienst für &amp;eigenes Skript…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Name, tags and notes…</source>
        <translation>&amp;Name, Tags und Notizen…</translation>
    </message>
    <message>
        <source>&amp;Archive</source>
        <translation>&amp;Archivieren</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete &amp;for ever…</source>
        <translation>Endgül&amp;tig löschen…</translation>
    </message>
    <message>
        <source>&amp;All runs</source>
        <translation>&amp;Alle Läufe</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Ver&amp;gleichen</translation>
    </message>
    <message>
        <source>N&amp;otify when a run ends</source>
        <translation>Am Ende eines Laufs &amp;benachrichtigen</translation>
    </message>
    <message>
        <source>&amp;Filter runs</source>
        <translation>Läufe &amp;filtern</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Reiter</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>&amp;Vorheriger Reiter</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Option reference</source>
        <translation>&amp;Optionsreferenz</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Paceline</source>
        <translation>Über &amp;Paceline</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Runs training experiments and shows them live.

Free software under the GNU General Public License, version 3. It uses Qt %1 and LibTorch. The built-in images are from Fashion-MNIST by Zalando SE (MIT licence).

Your runs are kept in %2.</source>
        <translation>Führt Trainingsexperimente aus und zeigt sie live.

Freie Software unter der GNU General Public License, Version 3. Sie verwendet Qt %1 und LibTorch. Die mitgelieferten Bilder stammen aus Fashion-MNIST von Zalando SE (MIT-Lizenz). Die deutsche Übersetzung stammt von einem Sprachmodell.

Ihre Läufe liegen in %2.</translation>
    </message>
    <message>
        <source>Nothing was fetched.</source>
        <translation>Es wurde nichts abgerufen.</translation>
    </message>
    <message>
        <source>Import runs</source>
        <translation>Läufe importieren</translation>
    </message>
    <message>
        <source>Runs (*.paceline *.paceline.jsonl);;All files (*)</source>
        <translation>Läufe (*.paceline *.paceline.jsonl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Import a TensorBoard folder</source>
        <translation>TensorBoard-Ordner importieren</translation>
    </message>
    <message>
        <source>Choose where to put the backup</source>
        <translation>Ort für die Sicherung wählen</translation>
    </message>
</context>
<context>
    <name>paceline::AxisChoice</name>
    <message>
        <source>Across</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Y-Achse</translation>
    </message>
</context>
<context>
    <name>paceline::Chart</name>
    <message>
        <source>Reset zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrow keys pan, and 0 resets.</source>
        <translation>Plus und Minus zoomen, die Pfeiltasten verschieben, und 0 setzt zurück.</translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation>Diagrammoptionen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>&amp;Log scale</source>
        <translation>&amp;Logarithmische Skala</translation>
    </message>
    <message>
        <source>&amp;Curves</source>
        <translation>&amp;Kurven</translation>
    </message>
    <message>
        <source>S&amp;moothing</source>
        <translation>&amp;Glättung</translation>
    </message>
    <message>
        <source>&amp;X axis</source>
        <translation>&amp;X-Achse</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Save figure…</source>
        <translation>&amp;Abbildung speichern…</translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to pan, Shift+drag to select</source>
        <translation>Scrollen zoomt, Ziehen verschiebt, Umschalt+Ziehen wählt aus</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
</context>
<context>
    <name>paceline::ClassBalance</name>
    <message>
        <source>Rows in each class</source>
        <translation>Zeilen je Klasse</translation>
    </message>
</context>
<context>
    <name>paceline::CodeView</name>
    <message>
        <source>What was run</source>
        <translation>Was ausgeführt wurde</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>with uncommitted changes</source>
        <translation>mit nicht committeten Änderungen</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Parts of the code</source>
        <translation>Teile des Codes</translation>
    </message>
    <message>
        <source>Uncommitted changes</source>
        <translation>Nicht committete Änderungen</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Python-Pakete</translation>
    </message>
</context>
<context>
    <name>paceline::ColumnRoles</name>
    <message>
        <source>label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>&amp;Label, to be predicted</source>
        <translation>&amp;Label, das vorhergesagt wird</translation>
    </message>
    <message>
        <source>&amp;Client, whose row it is</source>
        <translation>&amp;Client, dem die Zeile gehört</translation>
    </message>
    <message>
        <source>&amp;Group, kept together in splits</source>
        <translation>&amp;Gruppe, die beim Aufteilen zusammenbleibt</translation>
    </message>
    <message>
        <source>&amp;Ignored</source>
        <translation>&amp;Ignoriert</translation>
    </message>
    <message>
        <source>Read as c&amp;ategories</source>
        <translation>Als K&amp;ategorien lesen</translation>
    </message>
    <message>
        <source>&amp;Keep as a feature</source>
        <translation>Als Mer&amp;kmal behalten</translation>
    </message>
</context>
<context>
    <name>paceline::CopiedFilesCard</name>
    <message>
        <source>Files for the host</source>
        <translation>Dateien für den Host</translation>
    </message>
</context>
<context>
    <name>paceline::CurvesView</name>
    <message>
        <source>X axis</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Shows runs that differ only in their seed as their mean ± one standard deviation</source>
        <translation>Zeigt Läufe, die sich nur im Seed unterscheiden, als Mittel ± eine Standardabweichung</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>Fewer charts</source>
        <translation>Weniger Diagramme</translation>
    </message>
    <message>
        <source>More charts (%1)</source>
        <translation>Weitere Diagramme (%1)</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs are drawn. Choose others under Runs.</source>
        <translation>%L1 von %L2 Läufen gezeichnet. Auswahl unter „Läufe“.</translation>
    </message>
    <message>
        <source>Seeds as bands</source>
        <translation>Seeds als Bänder</translation>
    </message>
</context>
<context>
    <name>paceline::DataCard</name>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>Click a column to make it the label, or to ignore it.</source>
        <translation>Klicken Sie auf eine Spalte, um sie zum Label zu machen oder zu ignorieren.</translation>
    </message>
    <message>
        <source>What was read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The model does not see this column.</source>
        <translation>Das Modell sieht diese Spalte nicht.</translation>
    </message>
    <message>
        <source>Rows by the label&apos;s value</source>
        <translation>Zeilen nach dem Wert des Labels</translation>
    </message>
    <message>
        <source>Rows in the largest and the smallest classes</source>
        <translation>Zeilen in den größten und den kleinsten Klassen</translation>
    </message>
    <message>
        <source>Rows in each class</source>
        <translation>Zeilen je Klasse</translation>
    </message>
</context>
<context>
    <name>paceline::DataInspector</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>paceline::ExperimentForm</name>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>These variants have a value of their own: %1</source>
        <translation>Diese Varianten haben einen eigenen Wert: %1</translation>
    </message>
    <message>
        <source>The name of this variant. What you change below holds for it alone.</source>
        <translation>Der Name dieser Variante. Was Sie unten ändern, gilt nur für sie.</translation>
    </message>
</context>
<context>
    <name>paceline::ExportDialog</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>The selection (%L1)</source>
        <translation>Die Auswahl (%L1)</translation>
    </message>
    <message>
        <source>Everything (%L1)</source>
        <translation>Alles (%L1)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Long: a row for each point</source>
        <translation>Lang: eine Zeile je Punkt</translation>
    </message>
    <message>
        <source>Wide: a row for each step, a column for each metric</source>
        <translation>Breit: eine Zeile je Schritt, eine Spalte je Metrik</translation>
    </message>
    <message>
        <source>Runs: a row for each run, with its settings and results</source>
        <translation>Läufe: eine Zeile je Lauf, mit Einstellungen und Ergebnissen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Decimal commas and semicolons, for a spreadsheet that uses them</source>
        <translation>Dezimalkommas und Semikolons, etwa für eine deutsche Tabellenkalkulation</translation>
    </message>
    <message>
        <source>TensorBoard event files</source>
        <translation>TensorBoard-Ereignisdateien</translation>
    </message>
    <message>
        <source>One run&apos;s rates, as a schedule to replay</source>
        <translation>Die Lernraten eines Laufs, als Plan zum Abspielen</translation>
    </message>
    <message>
        <source>Whole runs with their weights, for another Paceline to import</source>
        <translation>Ganze Läufe mit Gewichten, zum Import in ein anderes Paceline</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>paceline::FigureDialog</name>
    <message>
        <source>Save figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y-Achse</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The figure was not saved.</source>
        <translation>Die Abbildung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zwei Spalten</translation>
    </message>
    <message>
        <source>A slide</source>
        <translation>Eine Folie</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>%L1 × %L2 cm</source>
        <translation>%L1 × %L2 cm</translation>
    </message>
    <message>
        <source>Marks and dashes, for print in grey</source>
        <translation>Symbole und Strichmuster für den Graudruck</translation>
    </message>
    <message>
        <source>Name colours and dashes apart</source>
        <translation>Farben und Strichmuster getrennt nennen</translation>
    </message>
    <message>
        <source>With its data as CSV</source>
        <translation>Mit den Daten als CSV</translation>
    </message>
</context>
<context>
    <name>paceline::FormPage</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>New experiment</source>
        <translation>Neues Experiment</translation>
    </message>
    <message>
        <source>Equivalent command</source>
        <translation>Entsprechender Befehl</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>Correct the marked values first.</source>
        <translation>Korrigieren Sie zuerst die markierten Werte.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Drop a script, data or an experiment file anywhere on the window.</source>
        <translation>Ziehen Sie ein Skript, Daten oder eine Experimentdatei irgendwo auf das Fenster.</translation>
    </message>
    <message>
        <source>Add runs to “%1”</source>
        <translation>Läufe zu „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>The experiment file could not be opened.</source>
        <translation>Die Experimentdatei ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The experiment file was not saved.</source>
        <translation>Die Experimentdatei wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>Experiment speichern</translation>
    </message>
    <message>
        <source>Experiment files (*.toml)</source>
        <translation>Experimentdateien (*.toml)</translation>
    </message>
</context>
<context>
    <name>paceline::HelpWindow</name>
    <message>
        <source>No section has all these words. The manual is in English.</source>
        <translation>Kein Abschnitt enthält alle diese Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Paceline manual</source>
        <translation>Paceline-Handbuch (Englisch)</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Das Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>paceline::HostEditor</name>
    <message>
        <source>Submit runs to Slurm</source>
        <translation>Läufe bei Slurm einreichen</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>user@machine, or a name in your ssh config</source>
        <translation>benutzer@rechner oder ein Name aus Ihrer ssh-Konfiguration</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The same as the destination</source>
        <translation>Wie das Ziel</translation>
    </message>
    <message>
        <source>Folder there</source>
        <translation>Ordner dort</translation>
    </message>
    <message>
        <source>Before a script</source>
        <translation>Vor einem Skript</translation>
    </message>
    <message>
        <source>as in source ~/venv/bin/activate</source>
        <translation>etwa source ~/venv/bin/activate</translation>
    </message>
    <message>
        <source>For sbatch</source>
        <translation>Für sbatch</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>as in 4:00:00</source>
        <translation>etwa 4:00:00</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>GPUs a node</source>
        <translation>GPUs je Knoten</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>paceline::HostsDialog</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Install Paceline</source>
        <translation>Paceline installieren</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>Hosts</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Paceline signs in with your own ssh, and keeps no password.</source>
        <translation>Paceline meldet sich mit Ihrem ssh an und speichert kein Passwort.</translation>
    </message>
    <message>
        <source>New host</source>
        <translation>Neuer Host</translation>
    </message>
    <message>
        <source>Another machine…</source>
        <translation>Anderer Rechner…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Nothing on the host is deleted. Runs that are at work there go on, but are no longer followed from here.</source>
        <translation>Auf dem Host wird nichts gelöscht. Läufe, die dort arbeiten, laufen weiter, werden aber von hier nicht mehr verfolgt.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>Add and test</source>
        <translation>Hinzufügen und testen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Ready for runs.</source>
        <translation>Bereit für Läufe.</translation>
    </message>
</context>
<context>
    <name>paceline::LogView</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>Es wurde nichts protokolliert.</translation>
    </message>
    <message>
        <source>The last %L1 of %L2 lines. “paceline log %3” prints them all.</source>
        <translation>Die letzten %L1 von %L2 Zeilen. „paceline log %3“ gibt alle aus.</translation>
    </message>
</context>
<context>
    <name>paceline::MainWindow</name>
    <message>
        <source>Leave the active runs running?</source>
        <translation>Die aktiven Läufe weiterlaufen lassen?</translation>
    </message>
    <message>
        <source>They go on without the window, which picks them up when it opens again. Stopped runs can be resumed later.</source>
        <translation>Sie laufen ohne das Fenster weiter, das sie beim nächsten Öffnen wieder aufnimmt. Gestoppte Läufe lassen sich später fortsetzen.</translation>
    </message>
    <message>
        <source>Leave running</source>
        <translation>Weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Stop them</source>
        <translation>Alle stoppen</translation>
    </message>
    <message>
        <source>Select the runs to compare, with Ctrl or Shift.</source>
        <translation>Wählen Sie mit Strg oder Umschalt die Läufe zum Vergleich.</translation>
    </message>
</context>
<context>
    <name>paceline::NoticeBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Copying runs…</source>
        <translation>Läufe werden kopiert…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>paceline::OptionField</name>
    <message>
        <source>Back to the default</source>
        <translation>Zurück zum Standardwert</translation>
    </message>
    <message>
        <source>Try several values</source>
        <translation>Mehrere Werte ausprobieren</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a file or folder</source>
        <translation>Datei oder Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a f&amp;older…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>As in %1</source>
        <translation>Etwa %1</translation>
    </message>
</context>
<context>
    <name>paceline::PageStack</name>
    <message>
        <source>The history cannot be opened</source>
        <translation>Der Verlauf lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>Experiment öffnen</translation>
    </message>
    <message>
        <source>Experiment files and scripts (*.toml *.py);;All files (*)</source>
        <translation>Experimentdateien und Skripte (*.toml *.py);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation>Die Einstellungen ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>The run could not start.</source>
        <translation>Der Lauf ließ sich nicht starten.</translation>
    </message>
</context>
<context>
    <name>paceline::PageView</name>
    <message>
        <source>“%1” is missing. Install Paceline again to get the manual back.</source>
        <translation>„%1“ fehlt. Installieren Sie Paceline erneut, um das Handbuch zurückzubekommen.</translation>
    </message>
</context>
<context>
    <name>paceline::ParallelChart</name>
    <message>
        <source>Parallel coordinates of the runs</source>
        <translation>Parallele Koordinaten der Läufe</translation>
    </message>
</context>
<context>
    <name>paceline::ParameterCard</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Try several values</source>
        <translation>Mehrere Werte ausprobieren</translation>
    </message>
    <message>
        <source>Remove this parameter</source>
        <translation>Diesen Parameter entfernen</translation>
    </message>
    <message>
        <source>A number, a text, true or false.</source>
        <translation>Eine Zahl, ein Text, true oder false.</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Wahr oder falsch</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Parameter hinzufügen</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Each fills its {NAME} in the command, and is in the script&apos;s paceline.config.</source>
        <translation>Jeder füllt sein {NAME} im Befehl und steht in paceline.config des Skripts.</translation>
    </message>
    <message>
        <source>The Python file has them in server.params and client.params.</source>
        <translation>Die Python-Datei erhält sie in server.params und client.params.</translation>
    </message>
    <message>
        <source>It needs a name of at most %1 bytes.</source>
        <translation>Er braucht einen Namen von höchstens %1 Bytes.</translation>
    </message>
    <message>
        <source>Another parameter has this name.</source>
        <translation>Ein anderer Parameter hat diesen Namen.</translation>
    </message>
</context>
<context>
    <name>paceline::PictureStrip</name>
    <message>
        <source>The image is not in the run&apos;s folder.</source>
        <translation>Das Bild liegt nicht im Ordner des Laufs.</translation>
    </message>
</context>
<context>
    <name>paceline::PlacementPicker</name>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ranks</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>The number of MPI processes that share the run.</source>
        <translation>Die Zahl der MPI-Prozesse, die sich den Lauf teilen.</translation>
    </message>
    <message>
        <source>Further machines</source>
        <translation>Weitere Rechner</translation>
    </message>
    <message>
        <source>Further machines, as in node2, node3</source>
        <translation>Weitere Rechner, etwa node2, node3</translation>
    </message>
    <message>
        <source>They need the same program and data at the same paths, and a network that you trust.</source>
        <translation>Sie brauchen dasselbe Programm und dieselben Daten unter denselben Pfaden sowie ein Netz, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>For sbatch, as in --mem=16G</source>
        <translation>Für sbatch, etwa --mem=16G</translation>
    </message>
    <message>
        <source>Several machines…</source>
        <translation>Mehrere Rechner…</translation>
    </message>
    <message>
        <source>Hosts…</source>
        <translation>Hosts…</translation>
    </message>
    <message>
        <source>For a folder that is there already, write host:/path.</source>
        <translation>Für einen Ordner, der schon dort liegt, schreiben Sie host:/pfad.</translation>
    </message>
    <message>
        <source>Files are uploaded once. For data that is there, write host:/path.</source>
        <translation>Dateien werden einmal hochgeladen. Für Daten, die dort liegen, schreiben Sie host:/pfad.</translation>
    </message>
    <message>
        <source>Several machines</source>
        <translation>Mehrere Rechner</translation>
    </message>
    <message>
        <source>Each run of the study goes to the least busy of these.</source>
        <translation>Jeder Lauf der Studie geht an den am wenigsten ausgelasteten davon.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>paceline::Plural</name>
    <message numerus="yes">
        <source>Read %1 rows with %Ln feature(s) and a number to predict.</source>
        <translation>
            <numerusform>%1 Zeilen mit %Ln Merkmal und einer vorherzusagenden Zahl gelesen.</numerusform>
            <numerusform>%1 Zeilen mit %Ln Merkmalen und einer vorherzusagenden Zahl gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %1 rows with %Ln feature(s) and %2 classes.</source>
        <translation>
            <numerusform>%1 Zeilen mit %Ln Merkmal und %2 Klassen gelesen.</numerusform>
            <numerusform>%1 Zeilen mit %Ln Merkmalen und %2 Klassen gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The study&apos;s command has %Ln line(s). Point here to read it.</source>
        <translation>
            <numerusform>Der Befehl der Studie hat %Ln Zeile. Zeigen Sie hierher, um ihn zu lesen.</numerusform>
            <numerusform>Der Befehl der Studie hat %Ln Zeilen. Zeigen Sie hierher, um ihn zu lesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start %Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf starten</numerusform>
            <numerusform>%Ln Läufe starten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start %Ln new run(s)</source>
        <translation>
            <numerusform>%Ln neuen Lauf starten</numerusform>
            <numerusform>%Ln neue Läufe starten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n machine(s)</source>
        <translation>
            <numerusform>%n Rechner</numerusform>
            <numerusform>%n Rechner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Comparing %Ln run(s)</source>
        <translation>
            <numerusform>Vergleich von %Ln Lauf</numerusform>
            <numerusform>Vergleich von %Ln Läufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rank(s)</source>
        <translation>
            <numerusform>%n Rank</numerusform>
            <numerusform>%n Ranks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) done</source>
        <translation>
            <numerusform>%1 von %n Lauf fertig</numerusform>
            <numerusform>%1 von %n Läufen fertig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variant(s)</source>
        <translation>
            <numerusform>%Ln Variante</numerusform>
            <numerusform>%Ln Varianten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln seed(s)</source>
        <translation>
            <numerusform>%Ln Seed</numerusform>
            <numerusform>%Ln Seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s), %1 new</source>
        <translation>
            <numerusform>%Ln Lauf, %1 neu</numerusform>
            <numerusform>%Ln Läufe, %1 neu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) fetched</source>
        <translation>
            <numerusform>%n Datei abgerufen</numerusform>
            <numerusform>%n Dateien abgerufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Tags of %Ln run(s)</source>
        <translation>
            <numerusform>Tags von %Ln Lauf</numerusform>
            <numerusform>Tags von %Ln Läufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) archived</source>
        <translation>
            <numerusform>%Ln Lauf archiviert</numerusform>
            <numerusform>%Ln Läufe archiviert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) moved to the bin</source>
        <translation>
            <numerusform>%Ln Lauf in den Papierkorb verschoben</numerusform>
            <numerusform>%Ln Läufe in den Papierkorb verschoben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The points, checkpoints and weights of %Ln run(s) cannot be brought back.</source>
        <translation>
            <numerusform>Die Punkte, Checkpoints und Gewichte von %Ln Lauf lassen sich nicht zurückholen.</numerusform>
            <numerusform>Die Punkte, Checkpoints und Gewichte von %Ln Läufen lassen sich nicht zurückholen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n client(s), which is too few for %1 ranks.</source>
        <translation>
            <numerusform>Es gibt %n Client, zu wenig für %1 Ranks.</numerusform>
            <numerusform>Es gibt %n Clients, zu wenige für %1 Ranks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The data has %n client(s).</source>
        <translation>
            <numerusform>Die Daten haben %n Client.</numerusform>
            <numerusform>Die Daten haben %n Clients.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n cell(s), but the table has %1 columns.</source>
        <translation>
            <numerusform>Die Zeile hat %n Zelle, aber die Tabelle hat %1 Spalten.</numerusform>
            <numerusform>Die Zeile hat %n Zellen, aber die Tabelle hat %1 Spalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n dimension(s). Rows of features have 2, and images 3 or 4.</source>
        <translation>
            <numerusform>Es hat %n Dimension. Zeilen von Merkmalen haben 2, Bilder 3 oder 4.</numerusform>
            <numerusform>Es hat %n Dimensionen. Zeilen von Merkmalen haben 2, Bilder 3 oder 4.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) at work on another machine will be listed here once ended; see “%1”.</source>
        <translation>
            <numerusform>%n Lauf auf einem anderen Rechner erscheint hier, sobald er beendet ist; siehe „%1“.</numerusform>
            <numerusform>%n Läufe auf einem anderen Rechner erscheinen hier, sobald sie beendet sind; siehe „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) imported</source>
        <translation>
            <numerusform>%n Lauf importiert</numerusform>
            <numerusform>%n Läufe importiert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host gets %n file(s), %1: the script and what git tracks in “%2”.</source>
        <translation>
            <numerusform>Der Host erhält %n Datei, %1: das Skript und was git in „%2“ verfolgt.</numerusform>
            <numerusform>Der Host erhält %n Dateien, %1: das Skript und was git in „%2“ verfolgt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The host gets %n file(s), %1: the source files in “%2”.</source>
        <translation>
            <numerusform>Der Host erhält %n Datei, %1: die Quelldateien in „%2“.</numerusform>
            <numerusform>Der Host erhält %n Dateien, %1: die Quelldateien in „%2“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It does not get %n source file(s), such as “%1”.</source>
        <translation>
            <numerusform>%n Quelldatei erhält er nicht: „%1“.</numerusform>
            <numerusform>%n Quelldateien erhält er nicht, etwa „%1“.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln Wert</numerusform>
            <numerusform>%Ln Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile.</numerusform>
            <numerusform>%Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scores are of the %Ln with a label.</source>
        <translation>
            <numerusform>Die Bewertung gilt für %Ln mit Label.</numerusform>
            <numerusform>Die Bewertung gilt für die %Ln mit Label.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln are shown.</source>
        <translation>
            <numerusform>%Ln wird gezeigt.</numerusform>
            <numerusform>Die ersten %Ln werden gezeigt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>paceline::PredictView</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The rows to predict</source>
        <translation>Die vorherzusagenden Zeilen</translation>
    </message>
    <message>
        <source>A file or a folder of rows to predict</source>
        <translation>Eine Datei oder ein Ordner mit vorherzusagenden Zeilen</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Choose a &amp;file…</source>
        <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a f&amp;older…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Final weights</source>
        <translation>Endgültige Gewichte</translation>
    </message>
    <message>
        <source>Best validated weights</source>
        <translation>Gewichte mit bester Validierung</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>Client %1</translation>
    </message>
    <message>
        <source>Choose the rows to predict</source>
        <translation>Vorherzusagende Zeilen wählen</translation>
    </message>
    <message>
        <source>Choose a file, or drop one here, to see what the model makes of each row.
It needs the columns of the training data. With labels, it is scored too.</source>
        <translation>Wählen Sie eine Datei oder legen Sie eine hier ab, um die Antwort des Modells für jede Zeile zu sehen.
Sie braucht die Spalten der Trainingsdaten. Hat sie Labels, wird sie auch bewertet.</translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation>Vorhersage läuft…</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Baseline accuracy</source>
        <translation>Baseline-Genauigkeit</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Baseline RMSE</source>
        <translation>Baseline-RMSE</translation>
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
        <translation>Zeile</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>%1 (label)</source>
        <translation>%1 (Label)</translation>
    </message>
    <message>
        <source>Predicted against true</source>
        <translation>Vorhersage gegen wahren Wert</translation>
    </message>
    <message>
        <source>True</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
</context>
<context>
    <name>paceline::PromptListener</name>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>It goes to ssh alone. Paceline does not keep it.</source>
        <translation>Die Eingabe geht nur an ssh. Paceline speichert sie nicht.</translation>
    </message>
    <message>
        <source>Trust this host?</source>
        <translation>Diesem Host vertrauen?</translation>
    </message>
    <message>
        <source>Go on only if this is the fingerprint that its administrator gives.</source>
        <translation>Fahren Sie nur fort, wenn dies der Fingerabdruck ist, den sein Administrator nennt.</translation>
    </message>
    <message>
        <source>ssh needs you</source>
        <translation>ssh braucht Sie</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Vertrauen und verbinden</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
</context>
<context>
    <name>paceline::ResultModel</name>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>aussortiert</translation>
    </message>
    <message>
        <source>%1, %2 pruned</source>
        <translation>%1, %2 aussortiert</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bester</translation>
    </message>
</context>
<context>
    <name>paceline::ResultsView</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Reached from below or above</source>
        <translation>Von unten oder von oben erreicht</translation>
    </message>
    <message>
        <source>The mean and standard deviation of the results</source>
        <translation>Mittelwert und Standardabweichung der Ergebnisse</translation>
    </message>
    <message>
        <source>Copy as</source>
        <translation>Kopieren als</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>One run each.</source>
        <translation>Je ein Lauf.</translation>
    </message>
    <message>
        <source>The mean ± the standard deviation of %L1 runs.</source>
        <translation>Mittelwert ± Standardabweichung von %L1 Läufen.</translation>
    </message>
    <message>
        <source>The mean ± the standard deviation, and in brackets the runs that have the result.</source>
        <translation>Mittelwert ± Standardabweichung, in Klammern die Läufe mit diesem Ergebnis.</translation>
    </message>
    <message>
        <source>The best of each column is bold.</source>
        <translation>Der beste Wert jeder Spalte ist fett.</translation>
    </message>
    <message>
        <source>The main results</source>
        <translation>Die Hauptergebnisse</translation>
    </message>
    <message>
        <source>%1 to a target</source>
        <translation>%1 bis zum Ziel</translation>
    </message>
    <message>
        <source>Save table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>The table was not saved.</source>
        <translation>Die Tabelle wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>paceline::RunHeader</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Change settings</source>
        <translation>Einstellungen ändern</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>paceline::RunList</name>
    <message>
        <source>Filter runs</source>
        <translation>Läufe filtern</translation>
    </message>
    <message>
        <source>Words and conditions, such as:</source>
        <translation>Wörter und Bedingungen, etwa:</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>paceline::RunPage</name>
    <message>
        <source>Views of the run</source>
        <translation>Ansichten des Laufs</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>paceline::RunStore</name>
    <message>
        <source>The run could not start.</source>
        <translation>Der Lauf ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>No runs were added.</source>
        <translation>Es wurden keine Läufe hinzugefügt.</translation>
    </message>
    <message>
        <source>The run could not be resumed.</source>
        <translation>Der Lauf ließ sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation>Die Einstellungen ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>The request did not reach the run.</source>
        <translation>Die Anfrage hat den Lauf nicht erreicht.</translation>
    </message>
</context>
<context>
    <name>paceline::RunsView</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The settings that differ</source>
        <translation>Die abweichenden Einstellungen</translation>
    </message>
    <message>
        <source>Drag along an axis to keep the runs in that range, on every tab. Click it to let go.</source>
        <translation>Ziehen entlang einer Achse filtert die Läufe in allen Reitern. Ein Klick hebt das auf.</translation>
    </message>
</context>
<context>
    <name>paceline::SbatchField</name>
    <message>
        <source>Further arguments for sbatch</source>
        <translation>Weitere Argumente für sbatch</translation>
    </message>
    <message>
        <source>as in --mem=16G --qos=long</source>
        <translation>etwa --mem=16G --qos=long</translation>
    </message>
    <message>
        <source>They are passed to sbatch as they are. One with a space in it goes in double quotes.</source>
        <translation>Sie gehen unverändert an sbatch. Eines mit Leerzeichen steht in doppelten Anführungszeichen.</translation>
    </message>
</context>
<context>
    <name>paceline::SectionCard</name>
    <message>
        <source>Fewer options</source>
        <translation>Weniger Optionen</translation>
    </message>
    <message>
        <source>More options (%1)</source>
        <translation>Weitere Optionen (%1)</translation>
    </message>
</context>
<context>
    <name>paceline::SelectionCommands</name>
    <message>
        <source>The run could not be resumed.</source>
        <translation>Der Lauf konnte nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>The rate was not set.</source>
        <translation>Die Lernrate wurde nicht gesetzt.</translation>
    </message>
    <message>
        <source>The settings could not be read.</source>
        <translation>Die Einstellungen ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Delete for ever?</source>
        <translation>Endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete for ever</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>The runs could not be deleted.</source>
        <translation>Die Läufe ließen sich nicht löschen.</translation>
    </message>
    <message>
        <source>A host still has data of deleted runs.</source>
        <translation>Ein Host hat noch Daten gelöschter Läufe.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>paceline::ServiceDialog</name>
    <message>
        <source>Serve your own script</source>
        <translation>Dienst für eigenes Skript</translation>
    </message>
    <message>
        <source>&amp;Lowest rate</source>
        <translation>&amp;Niedrigste Lernrate</translation>
    </message>
    <message>
        <source>&amp;Highest rate</source>
        <translation>&amp;Höchste Lernrate</translation>
    </message>
    <message>
        <source>&amp;Port</source>
        <translation>&amp;Port</translation>
    </message>
    <message>
        <source>&amp;Ranks of an AutoLRS client</source>
        <translation>&amp;Ranks eines AutoLRS-Clients</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Paceline searches the learning rate for a training script on this computer, and shows each job as a run. AutoLRS clients work as they are. Any PyTorch loop needs these lines:</source>
        <translation>Paceline sucht die Lernrate für ein Trainingsskript auf diesem Rechner und zeigt jeden Job als Lauf. AutoLRS-Clients funktionieren unverändert. Jede PyTorch-Schleife braucht nur diese Zeilen:</translation>
    </message>
    <message>
        <source>Listening on port %1, also after this window closes. Stop ends its runs.</source>
        <translation>Lauscht auf Port %1, auch nach dem Schließen dieses Fensters. Stoppen beendet seine Läufe.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Not listening on this port.</source>
        <translation>Auf diesem Port wird nicht gelauscht.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
</context>
<context>
    <name>paceline::SettingView</name>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Rows of the heat map</source>
        <translation>Zeilen der Heatmap</translation>
    </message>
    <message>
        <source>These runs have the same settings.</source>
        <translation>Diese Läufe haben dieselben Einstellungen.</translation>
    </message>
    <message>
        <source>None of these runs has that result yet.</source>
        <translation>Keiner dieser Läufe hat dieses Ergebnis schon.</translation>
    </message>
</context>
<context>
    <name>paceline::SettingsView</name>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Data fingerprint</source>
        <translation>Fingerabdruck der Daten</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Open the run&apos;s folder</source>
        <translation>Den Ordner des Laufs öffnen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>paceline::SpaceEditor</name>
    <message>
        <source>Option to tune</source>
        <translation>Abzustimmende Option</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>As in sgd, adam</source>
        <translation>Etwa sgd, adam</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>Ganzzahlig</translation>
    </message>
    <message>
        <source>Do not tune this option</source>
        <translation>Diese Option nicht abstimmen</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>Option hinzufügen</translation>
    </message>
</context>
<context>
    <name>paceline::StageSelector</name>
    <message>
        <source>Previous stage</source>
        <translation>Vorherige Phase</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Follow live</source>
        <translation>Live folgen</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Phase %1</translation>
    </message>
</context>
<context>
    <name>paceline::StartPage</name>
    <message>
        <source>Start an experiment</source>
        <translation>Ein Experiment starten</translation>
    </message>
    <message>
        <source>Begin with one of these three, or with a preset below. You can also drop a file on the window.</source>
        <translation>Beginnen Sie mit einem dieser drei Wege oder mit einer Vorlage. Sie können auch eine Datei auf das Fenster ziehen.</translation>
    </message>
    <message>
        <source>Choose the data…</source>
        <translation>Daten wählen…</translation>
    </message>
    <message>
        <source>Choose the data for %1</source>
        <translation>Daten für %1 wählen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 starten</translation>
    </message>
    <message>
        <source>Customise…</source>
        <translation>Anpassen…</translation>
    </message>
    <message>
        <source>Customise %1</source>
        <translation>%1 anpassen</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Ihre Daten</translation>
    </message>
    <message>
        <source>Train on a table, images or text of your own. The form shows what was read before anything starts.</source>
        <translation>Trainieren Sie mit eigenen Tabellen, Bildern oder Texten. Das Formular zeigt vorab, was gelesen wurde.</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Eine Datei…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ein Ordner…</translation>
    </message>
    <message>
        <source>Your script</source>
        <translation>Ihr Skript</translation>
    </message>
    <message>
        <source>Run your Python script as it is. Paceline charts the numbers that it prints, and sweeps its parameters.</source>
        <translation>Führen Sie Ihr Python-Skript unverändert aus. Paceline zeichnet seine Zahlen auf und variiert seine Parameter.</translation>
    </message>
    <message>
        <source>Choose a script…</source>
        <translation>Skript wählen…</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translation>Python-Skripte (*.py)</translation>
    </message>
</context>
<context>
    <name>paceline::StatusBar</name>
    <message>
        <source>Serving the rate search on port %1</source>
        <translation>Dienst für die Lernratensuche auf Port %1</translation>
    </message>
</context>
<context>
    <name>paceline::StudyBanner</name>
    <message>
        <source>One seed fewer</source>
        <translation>Ein Seed weniger</translation>
    </message>
    <message>
        <source>Add a variant</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <source>Remove this variant</source>
        <translation>Diese Variante entfernen</translation>
    </message>
    <message>
        <source>Drop the study</source>
        <translation>Studie verwerfen</translation>
    </message>
    <message>
        <source>Tuned: %1</source>
        <translation>Abgestimmt: %1</translation>
    </message>
    <message>
        <source>Any field can take several values: click the button to its right.</source>
        <translation>Jedes Feld nimmt mehrere Werte an: Klicken Sie auf den Knopf rechts daneben.</translation>
    </message>
    <message>
        <source>A named set of changes to the settings</source>
        <translation>Benannte Änderungen an den Einstellungen</translation>
    </message>
    <message>
        <source>Leaves one run, with the first of the values</source>
        <translation>Lässt einen Lauf mit dem jeweils ersten Wert übrig</translation>
    </message>
    <message>
        <source>The variant that the form edits</source>
        <translation>Die Variante, die das Formular bearbeitet</translation>
    </message>
    <message>
        <source>One seed more</source>
        <translation>Ein Seed mehr</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Alle Varianten</translation>
    </message>
</context>
<context>
    <name>paceline::StudyPage</name>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Dashes or panels</source>
        <translation>Strichmuster oder Teilbilder</translation>
    </message>
    <message>
        <source>The setting that takes the dashes or panels</source>
        <translation>Die Einstellung für die Strichmuster oder Teilbilder</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>By setting</source>
        <translation>Nach Einstellung</translation>
    </message>
    <message>
        <source>Opens the study in the form, for more seeds, values or variants. Only what is new runs.</source>
        <translation>Öffnet die Studie im Formular, für weitere Seeds, Werte oder Varianten. Nur das Neue läuft.</translation>
    </message>
    <message>
        <source>Shows all runs again</source>
        <translation>Zeigt wieder alle Läufe</translation>
    </message>
    <message>
        <source>Views of the runs</source>
        <translation>Ansichten der Läufe</translation>
    </message>
    <message>
        <source>Each variant</source>
        <translation>Jede Variante</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Strichmuster</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Teilbilder</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>%L1 von %L2 Läufen</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weiteren</translation>
    </message>
    <message>
        <source>They have the same settings.</source>
        <translation>Sie haben dieselben Einstellungen.</translation>
    </message>
    <message>
        <source>They differ in %1.</source>
        <translation>Sie unterscheiden sich in %1.</translation>
    </message>
    <message>
        <source>Add runs…</source>
        <translation>Läufe hinzufügen…</translation>
    </message>
</context>
<context>
    <name>paceline::TablePage</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Which runs to show</source>
        <translation>Welche Läufe gezeigt werden</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiv</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>Filter by words or conditions, such as test_accuracy &gt; 0.88</source>
        <translation>Nach Wörtern oder Bedingungen filtern, etwa test_accuracy &gt; 0.88</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>There are no runs here.</source>
        <translation>Hier gibt es keine Läufe.</translation>
    </message>
    <message>
        <source>Archived runs are kept here, out of the way.</source>
        <translation>Archivierte Läufe liegen hier, wo sie nicht stören.</translation>
    </message>
    <message>
        <source>Deleted runs stay here for %1 days.</source>
        <translation>Gelöschte Läufe bleiben %1 Tage hier.</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>%L1 ausgewählt</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>%1 of %2 on disk</source>
        <translation>%1 von %2 belegt</translation>
    </message>
</context>
<context>
    <name>paceline::Text</name>
    <message>
        <source>There is no display to open the window on. “paceline run quickstart” needs none.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe. „paceline run quickstart“ braucht keines.</translation>
    </message>
    <message>
        <source>An experiment file, a script or data to open.</source>
        <translation>Eine Experimentdatei, ein Skript oder Daten zum Öffnen.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>All steps computed</source>
        <translation>Alle berechneten Schritte</translation>
    </message>
    <message>
        <source>All rounds computed</source>
        <translation>Alle berechneten Runden</translation>
    </message>
    <message>
        <source>Time in seconds</source>
        <translation>Zeit in Sekunden</translation>
    </message>
    <message>
        <source>Bytes sent</source>
        <translation>Gesendete Bytes</translation>
    </message>
    <message>
        <source>Simulated seconds</source>
        <translation>Simulierte Sekunden</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of these.</source>
        <translation>„%1“ könnte %2 oder %3 bedeuten. Geben Sie eines davon ein.</translation>
    </message>
    <message>
        <source>stopping</source>
        <translation>wird gestoppt</translation>
    </message>
    <message>
        <source>pausing</source>
        <translation>wird pausiert</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>in the bin</source>
        <translation>im Papierkorb</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>archiviert</translation>
    </message>
    <message>
        <source>repeat of #%1</source>
        <translation>Wiederholung von #%1</translation>
    </message>
    <message>
        <source>branch of #%1</source>
        <translation>Zweig von #%1</translation>
    </message>
    <message>
        <source>link lost</source>
        <translation>Verbindung verloren</translation>
    </message>
    <message>
        <source>%1 of the runs failed. Run %2 says:</source>
        <translation>Fehlgeschlagene Läufe: %1. Lauf %2 meldet:</translation>
    </message>
    <message>
        <source>%1, %2 pruned</source>
        <translation>%1, %2 aussortiert</translation>
    </message>
    <message>
        <source>%1, %2 failed</source>
        <translation>%1, %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>Kein Lauf passt.</translation>
    </message>
    <message>
        <source>Say what to write: --csv FILE, --tensorboard FOLDER, --schedule FILE or --bundle FILE.</source>
        <translation>Geben Sie an, was geschrieben werden soll: --csv FILE, --tensorboard FOLDER, --schedule FILE oder --bundle FILE.</translation>
    </message>
    <message>
        <source>“%1” is named twice. Give each format a file of its own.</source>
        <translation>„%1“ ist zweimal genannt. Geben Sie jedem Format eine eigene Datei.</translation>
    </message>
    <message>
        <source>Only --csv can write to standard output. Name a file.</source>
        <translation>Nur --csv kann auf die Standardausgabe schreiben. Nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Name either files, or a folder after --tensorboard.</source>
        <translation>Nennen Sie entweder Dateien oder einen Ordner nach --tensorboard.</translation>
    </message>
    <message>
        <source>Write runs to CSV or another format</source>
        <translation>Läufe als CSV oder in einem anderen Format schreiben</translation>
    </message>
    <message>
        <source>Words and conditions, such as “test_accuracy &gt; 0.88”</source>
        <translation>Wörter und Bedingungen, etwa „test_accuracy &gt; 0.88“</translation>
    </message>
    <message>
        <source>CSV with decimal commas and semicolons</source>
        <translation>CSV mit Dezimalkommas und Semikolons</translation>
    </message>
    <message>
        <source>Write TensorBoard event files</source>
        <translation>TensorBoard-Ereignisdateien schreiben</translation>
    </message>
    <message>
        <source>Write one run&apos;s rates, for schedule.file</source>
        <translation>Die Lernraten eines Laufs schreiben, für schedule.file</translation>
    </message>
    <message>
        <source>Write whole runs, for “paceline import”</source>
        <translation>Ganze Läufe schreiben, für „paceline import“</translation>
    </message>
    <message>
        <source>Add the runs of a bundle, or of a script</source>
        <translation>Die Läufe eines Pakets oder eines Skripts hinzufügen</translation>
    </message>
    <message>
        <source>A file that export --bundle or the Python package wrote</source>
        <translation>Eine Datei, die export --bundle oder das Python-Paket geschrieben hat</translation>
    </message>
    <message>
        <source>Make a run of each folder of event files in it</source>
        <translation>Aus jedem Ordner mit Ereignisdateien darin einen Lauf machen</translation>
    </message>
    <message>
        <source>Copy the history and the runs&apos; files, also while runs are active</source>
        <translation>Den Verlauf und die Dateien der Läufe kopieren, auch während Läufe aktiv sind</translation>
    </message>
    <message>
        <source>A new folder; set PACELINE_HOME to it to use the copy</source>
        <translation>Ein neuer Ordner; setzen Sie PACELINE_HOME darauf, um die Kopie zu verwenden</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Set the learning rate</source>
        <translation>Lernrate setzen</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>It takes the place of the schedule or the search for the rest of the run. The history records it, and a repeat replays it.</source>
        <translation>Sie ersetzt für den Rest des Laufs den Plan oder die Suche. Der Verlauf hält sie fest, und eine Wiederholung spielt sie ab.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Where is the data now?</source>
        <translation>Wo liegen die Daten jetzt?</translation>
    </message>
    <message>
        <source>“%1” is not here. The run goes on with the same data at another path.</source>
        <translation>„%1“ ist nicht hier. Der Lauf macht mit denselben Daten an einem anderen Pfad weiter.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>%1, branch</source>
        <translation>%1, Zweig</translation>
    </message>
    <message>
        <source>Branch from run %1</source>
        <translation>Von Lauf %1 verzweigen</translation>
    </message>
    <message>
        <source>A new run goes on from this one&apos;s last checkpoint, with the settings below. The steps so far count towards its length.</source>
        <translation>Ein neuer Lauf fährt am letzten Checkpoint dieses Laufs mit den Einstellungen unten fort. Die bisherigen Schritte zählen zu seiner Länge.</translation>
    </message>
    <message>
        <source>Start the branch</source>
        <translation>Zweig starten</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Validation loss of the mean</source>
        <translation>Validierungsverlust des Mittels</translation>
    </message>
    <message>
        <source>Forecast loss</source>
        <translation>Prognostizierter Verlust</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation>Test-R²</translation>
    </message>
    <message>
        <source>Test RMSE</source>
        <translation>Test-RMSE</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>Validierungsgenauigkeit</translation>
    </message>
    <message>
        <source>“%1” is no target. Write one as “validation_accuracy &gt;= 80%” or “val/loss &lt;= 0.3”.</source>
        <translation>„%1“ ist kein Ziel. Schreiben Sie eines wie „validation_accuracy &gt;= 80%“ oder „val/loss &lt;= 0.3“.</translation>
    </message>
    <message>
        <source>Rounds computed</source>
        <translation>Berechnete Runden</translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation>Simulierte Zeit</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Datenmenge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 to target, %2 %3 %4</source>
        <translation>%1 bis zum Ziel, %2 %3 %4</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Mean test accuracy</source>
        <translation>Mittlere Testgenauigkeit</translation>
    </message>
    <message>
        <source>Mean validation loss</source>
        <translation>Mittlerer Validierungsverlust</translation>
    </message>
    <message>
        <source>Number of the best client</source>
        <translation>Nummer des besten Clients</translation>
    </message>
    <message>
        <source>Best client</source>
        <translation>Bester Client</translation>
    </message>
    <message>
        <source>Test accuracy of the best models</source>
        <translation>Testgenauigkeit der besten Modelle</translation>
    </message>
    <message>
        <source>Validation accuracy of the best models</source>
        <translation>Validierungsgenauigkeit der besten Modelle</translation>
    </message>
    <message>
        <source>Traffic of the best models</source>
        <translation>Datenmenge der besten Modelle</translation>
    </message>
    <message>
        <source>FENS traffic</source>
        <translation>FENS-Datenmenge</translation>
    </message>
    <message>
        <source>Mean staleness</source>
        <translation>Mittlere Staleness</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Zielfunktion</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>Optimum</translation>
    </message>
    <message>
        <source>Time spent on steps</source>
        <translation>Zeit für die Schritte</translation>
    </message>
    <message>
        <source>Target reached</source>
        <translation>Ziel erreicht</translation>
    </message>
    <message>
        <source>Above the optimum</source>
        <translation>Über dem Optimum</translation>
    </message>
    <message>
        <source>Time to target</source>
        <translation>Zeit bis Zielwert</translation>
    </message>
    <message>
        <source>Steps kept</source>
        <translation>Behaltene Schritte</translation>
    </message>
    <message>
        <source>Steps computed</source>
        <translation>Berechnete Schritte</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>Testverlust</translation>
    </message>
    <message>
        <source>There are no runs yet. Try “paceline run quickstart”.</source>
        <translation>Es gibt noch keine Läufe. Probieren Sie „paceline run quickstart“.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>aussortiert</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>Testgenauigkeit</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Run %1 is in the bin. “paceline restore %1” brings it back.</source>
        <translation>Lauf %1 liegt im Papierkorb. „paceline restore %1“ holt ihn zurück.</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>Tags: %1</translation>
    </message>
    <message>
        <source>Started %1 on %2 with Paceline %3.</source>
        <translation>Gestartet %1 auf %2 mit Paceline %3.</translation>
    </message>
    <message>
        <source>Data fingerprint: %1</source>
        <translation>Fingerabdruck der Daten: %1</translation>
    </message>
    <message>
        <source>--filter: %1</source>
        <translation>--filter: %1</translation>
    </message>
    <message>
        <source>These runs are damaged, in the copy too, so keep any earlier backup: %1.</source>
        <translation>Diese Läufe sind beschädigt, auch in der Kopie; behalten Sie daher frühere Sicherungen: %1.</translation>
    </message>
    <message>
        <source>Rows written to “%1”: %2</source>
        <translation>In „%1“ geschriebene Zeilen: %2</translation>
    </message>
    <message>
        <source>Runs written to “%1”: %2</source>
        <translation>In „%1“ geschriebene Läufe: %2</translation>
    </message>
    <message>
        <source>Training loss of trials</source>
        <translation>Trainingsverlust der Versuche</translation>
    </message>
    <message>
        <source>Validation loss of trials</source>
        <translation>Validierungsverlust der Versuche</translation>
    </message>
    <message>
        <source>Rates tried</source>
        <translation>Probierte Lernraten</translation>
    </message>
    <message>
        <source>Scores of trials</source>
        <translation>Bewertungen der Versuche</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>Trainingsgenauigkeit</translation>
    </message>
    <message>
        <source>Best validation accuracy</source>
        <translation>Beste Validierungsgenauigkeit</translation>
    </message>
    <message>
        <source>Validation balanced accuracy</source>
        <translation>Balancierte Validierungsgenauigkeit</translation>
    </message>
    <message>
        <source>Test balanced accuracy</source>
        <translation>Balancierte Testgenauigkeit</translation>
    </message>
    <message>
        <source>Best validation balanced accuracy</source>
        <translation>Beste balancierte Validierungsgenauigkeit</translation>
    </message>
    <message>
        <source>Validation AUC</source>
        <translation>Validierungs-AUC</translation>
    </message>
    <message>
        <source>Test AUC</source>
        <translation>Test-AUC</translation>
    </message>
    <message>
        <source>Best validation AUC</source>
        <translation>Beste Validierungs-AUC</translation>
    </message>
    <message>
        <source>Validation R²</source>
        <translation>Validierungs-R²</translation>
    </message>
    <message>
        <source>Best validation R²</source>
        <translation>Bestes Validierungs-R²</translation>
    </message>
    <message>
        <source>Validation RMSE</source>
        <translation>Validierungs-RMSE</translation>
    </message>
    <message>
        <source>Validation MAE</source>
        <translation>Validierungs-MAE</translation>
    </message>
    <message>
        <source>Test MAE</source>
        <translation>Test-MAE</translation>
    </message>
    <message>
        <source>Baseline accuracy</source>
        <translation>Baseline-Genauigkeit</translation>
    </message>
    <message>
        <source>Baseline balanced accuracy</source>
        <translation>Balancierte Baseline-Genauigkeit</translation>
    </message>
    <message>
        <source>Baseline AUC</source>
        <translation>Baseline-AUC</translation>
    </message>
    <message>
        <source>Baseline RMSE</source>
        <translation>Baseline-RMSE</translation>
    </message>
    <message>
        <source>Baseline MAE</source>
        <translation>Baseline-MAE</translation>
    </message>
    <message>
        <source>Step of the delivered model</source>
        <translation>Schritt des gelieferten Modells</translation>
    </message>
    <message>
        <source>Step of the best weights</source>
        <translation>Schritt der besten Gewichte</translation>
    </message>
    <message>
        <source>Stopped early</source>
        <translation>Vorzeitig beendet</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ranks</translation>
    </message>
    <message>
        <source>Checksum of the weights</source>
        <translation>Prüfsumme der Gewichte</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Höchster Speicherbedarf</translation>
    </message>
    <message>
        <source>Processor time</source>
        <translation>Prozessorzeit</translation>
    </message>
    <message>
        <source>Objective above the optimum</source>
        <translation>Abstand zum Optimum</translation>
    </message>
    <message>
        <source>Updates that counted</source>
        <translation>Gezählte Updates</translation>
    </message>
    <message>
        <source>Traffic from clients</source>
        <translation>Datenmenge von Clients</translation>
    </message>
    <message>
        <source>Traffic to clients</source>
        <translation>Datenmenge an Clients</translation>
    </message>
    <message>
        <source>Communication time</source>
        <translation>Kommunikationszeit</translation>
    </message>
    <message>
        <source>Each client&apos;s loss</source>
        <translation>Verlust je Client</translation>
    </message>
    <message>
        <source>Each client&apos;s accuracy</source>
        <translation>Genauigkeit je Client</translation>
    </message>
    <message>
        <source>Loss of each client&apos;s local model on its validation rows</source>
        <translation>Verlust des lokalen Modells je Client auf seinen Validierungszeilen</translation>
    </message>
    <message>
        <source>Accuracy of each client&apos;s local model on its validation rows</source>
        <translation>Genauigkeit des lokalen Modells je Client auf seinen Validierungszeilen</translation>
    </message>
    <message>
        <source>Clients that missed the deadline</source>
        <translation>Clients, die die Frist verpasst haben</translation>
    </message>
    <message>
        <source>Each update&apos;s staleness</source>
        <translation>Alter je Update</translation>
    </message>
    <message>
        <source>Privacy spent, ε</source>
        <translation>Verbrauchtes ε</translation>
    </message>
    <message>
        <source>Rounds that ε counts</source>
        <translation>Runden, die ε zählt</translation>
    </message>
    <message>
        <source>Weight of the hostile clients</source>
        <translation>Gewicht der feindlichen Clients</translation>
    </message>
    <message>
        <source>Mean client accuracy</source>
        <translation>Mittlere Client-Genauigkeit</translation>
    </message>
    <message>
        <source>Worst client accuracy</source>
        <translation>Schlechtester Client</translation>
    </message>
    <message>
        <source>Spread of the clients&apos; accuracies</source>
        <translation>Streuung der Client-Genauigkeiten</translation>
    </message>
    <message>
        <source>Personal accuracy</source>
        <translation>Persönliche Genauigkeit</translation>
    </message>
    <message>
        <source>The shared model&apos;s accuracy for each client</source>
        <translation>Genauigkeit des gemeinsamen Modells je Client</translation>
    </message>
    <message>
        <source>Each client&apos;s personal accuracy</source>
        <translation>Persönliche Genauigkeit je Client</translation>
    </message>
    <message>
        <source>Mean client RMSE</source>
        <translation>Mittlerer Client-RMSE</translation>
    </message>
    <message>
        <source>Worst client RMSE</source>
        <translation>Schlechtester Client-RMSE</translation>
    </message>
    <message>
        <source>Spread of the clients&apos; RMSEs</source>
        <translation>Streuung der Client-RMSEs</translation>
    </message>
    <message>
        <source>Personal RMSE</source>
        <translation>Persönlicher RMSE</translation>
    </message>
    <message>
        <source>The shared model&apos;s RMSE for each client</source>
        <translation>RMSE des gemeinsamen Modells je Client</translation>
    </message>
    <message>
        <source>Each client&apos;s personal RMSE</source>
        <translation>Persönlicher RMSE je Client</translation>
    </message>
    <message>
        <source>Test accuracy of each client&apos;s final model</source>
        <translation>Testgenauigkeit des finalen Modells je Client</translation>
    </message>
    <message>
        <source>Test accuracy of each client&apos;s best model</source>
        <translation>Testgenauigkeit des besten Modells je Client</translation>
    </message>
    <message>
        <source>Each client&apos;s weight</source>
        <translation>Gewicht je Client</translation>
    </message>
    <message>
        <source>Each client&apos;s local steps</source>
        <translation>Lokale Schritte je Client</translation>
    </message>
    <message>
        <source>Tuned settings</source>
        <translation>Abgestimmte Einstellungen</translation>
    </message>
    <message>
        <source>Validation loss of each trial alone</source>
        <translation>Validierungsverlust je Versuch, allein</translation>
    </message>
    <message>
        <source>Best validation loss alone</source>
        <translation>Bester Validierungsverlust, allein</translation>
    </message>
    <message>
        <source>Validation loss of each trial with the others</source>
        <translation>Validierungsverlust je Versuch, gemeinsam</translation>
    </message>
    <message>
        <source>Best validation loss with the others</source>
        <translation>Bester Validierungsverlust, gemeinsam</translation>
    </message>
    <message>
        <source>Clients that dropped out</source>
        <translation>Ausgefallene Clients</translation>
    </message>
    <message>
        <source>Clients that were not finite</source>
        <translation>Clients mit nicht endlichen Werten</translation>
    </message>
    <message>
        <source>Each worker&apos;s loss</source>
        <translation>Verlust je Worker</translation>
    </message>
    <message>
        <source>Each worker&apos;s speed</source>
        <translation>Tempo je Worker</translation>
    </message>
    <message>
        <source>Staleness of pushes</source>
        <translation>Staleness der Pushes</translation>
    </message>
    <message>
        <source>Highest staleness</source>
        <translation>Höchste Staleness</translation>
    </message>
    <message>
        <source>Steps of all workers</source>
        <translation>Schritte aller Worker</translation>
    </message>
    <message>
        <source>Failed workers</source>
        <translation>Ausgefallene Worker</translation>
    </message>
    <message>
        <source>Pushed to each shard</source>
        <translation>Gepusht je Shard</translation>
    </message>
    <message>
        <source>Pulled from each shard</source>
        <translation>Gepullt je Shard</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>Schritte je Sekunde</translation>
    </message>
    <message>
        <source>Updates missed</source>
        <translation>Verpasste Updates</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Share of the true class</source>
        <translation>Anteil an der wahren Klasse</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>Testzeilen</translation>
    </message>
    <message>
        <source>Confusion matrix of the test rows</source>
        <translation>Konfusionsmatrix der Testzeilen</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>Wahre Klasse</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Test accuracy by class</source>
        <translation>Testgenauigkeit je Klasse</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>From clients</source>
        <translation>Von Clients</translation>
    </message>
    <message>
        <source>To clients</source>
        <translation>An Clients</translation>
    </message>
    <message>
        <source>Traffic of the kept rounds</source>
        <translation>Datenmenge behaltener Runden</translation>
    </message>
    <message>
        <source>Sent so far</source>
        <translation>Bisher gesendet</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Dropped out</source>
        <translation>Ausgefallen</translation>
    </message>
    <message>
        <source>Late or dropped out</source>
        <translation>Verspätet oder ausgefallen</translation>
    </message>
    <message>
        <source>Not finite</source>
        <translation>Nicht endlich</translation>
    </message>
    <message>
        <source>Each client&apos;s participation and weight</source>
        <translation>Teilnahme und Gewicht je Client</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Spent, trials included</source>
        <translation>Verbraucht, mit Versuchen</translation>
    </message>
    <message>
        <source>Expected traffic of the kept rounds</source>
        <translation>Erwartete Datenmenge der behaltenen Runden</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Privatsphäre</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Föderation</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Stage %1, trial %2</source>
        <translation>Phase %1, Versuch %2</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>Client %1</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Niedriger ist besser</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>Höher ist besser</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Waiting for the first points…</source>
        <translation>Warten auf die ersten Punkte…</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>Es wurde nichts aufgezeichnet.</translation>
    </message>
    <message>
        <source>Trial %1, rate %2</source>
        <translation>Versuch %1, Lernrate %2</translation>
    </message>
    <message>
        <source>cool-down</source>
        <translation>Cool-down</translation>
    </message>
    <message>
        <source>Lowered to %1</source>
        <translation>Gesenkt auf %1</translation>
    </message>
    <message>
        <source>Good enough</source>
        <translation>Gut genug</translation>
    </message>
    <message>
        <source>Chosen: the first rate that is good enough</source>
        <translation>Gewählt: die erste Rate, die gut genug ist</translation>
    </message>
    <message>
        <source>Chosen: the highest rate that is good enough</source>
        <translation>Gewählt: die höchste Rate, die gut genug ist</translation>
    </message>
    <message>
        <source>Kept path</source>
        <translation>Behaltener Pfad</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Delivered model</source>
        <translation>Geliefertes Modell</translation>
    </message>
    <message>
        <source>Learning rate and accuracy</source>
        <translation>Lernrate und Genauigkeit</translation>
    </message>
    <message>
        <source>Learning rate and R²</source>
        <translation>Lernrate und R²</translation>
    </message>
    <message>
        <source>Chosen rate</source>
        <translation>Gewählte Lernrate</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>Probiert</translation>
    </message>
    <message>
        <source>Trials of stage %1, by rate</source>
        <translation>Versuche der Phase %1, nach Lernrate</translation>
    </message>
    <message>
        <source>Stage %1: the rate doubles</source>
        <translation>Phase %1: Die Rate verdoppelt sich</translation>
    </message>
    <message>
        <source>Forecast of trial %1</source>
        <translation>Prognose für Versuch %1</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>Prognosen</translation>
    </message>
    <message>
        <source>Scores of stage %1</source>
        <translation>Bewertungen der Phase %1</translation>
    </message>
    <message>
        <source>Each trial is scored when it ends.</source>
        <translation>Jeder Versuch wird bewertet, wenn er endet.</translation>
    </message>
    <message>
        <source>Model mean</source>
        <translation>Modellmittel</translation>
    </message>
    <message>
        <source>±2 deviations</source>
        <translation>±2 Standardabw.</translation>
    </message>
    <message>
        <source>Chosen: %1</source>
        <translation>Gewählt: %1</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Rate search</source>
        <translation>Lernratensuche</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Histograms</source>
        <translation>Histogramme</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>A compressed update is damaged, or was made for a model of another size.</source>
        <translation>Ein komprimiertes Update ist beschädigt oder gehört zu einem Modell anderer Größe.</translation>
    </message>
    <message>
        <source>There is not enough memory. Choose a smaller model or optimizer.batch_size.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Verkleinern Sie das Modell oder optimizer.batch_size.</translation>
    </message>
    <message>
        <source>Unexpected error: %1</source>
        <translation>Unerwarteter Fehler: %1</translation>
    </message>
    <message>
        <source>“%1” does not exist.</source>
        <translation>„%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>data.source: “%1” does not exist. Get the data from %2 and set data.source to your copy.</source>
        <translation>data.source: „%1“ existiert nicht. Holen Sie die Daten von %2 und setzen Sie data.source auf Ihre Kopie.</translation>
    </message>
    <message>
        <source>The grid varies %1, which does not apply with these settings, so the runs would be alike.</source>
        <translation>Das Gitter variiert %1, das bei diesen Einstellungen nicht gilt; die Läufe wären also gleich.</translation>
    </message>
    <message>
        <source>Choose a fixed schedule.kind.</source>
        <translation>Wählen Sie für schedule.kind einen festen Plan.</translation>
    </message>
    <message>
        <source>In the study&apos;s run “%1”: %2</source>
        <translation>Im Lauf „%1“ der Studie: %2</translation>
    </message>
    <message>
        <source>A study cannot vary %1.</source>
        <translation>Eine Studie kann %1 nicht variieren.</translation>
    </message>
    <message>
        <source>“%1” is not of the form KEY=VALUE, as in optimizer.lr=0.03.</source>
        <translation>„%1“ hat nicht die Form KEY=VALUE, wie in optimizer.lr=0.03.</translation>
    </message>
    <message>
        <source>Each variant of a study needs a name of its own, as in name = &quot;top-10&quot;.</source>
        <translation>Jede Variante einer Studie braucht einen eigenen Namen, wie in name = &quot;top-10&quot;.</translation>
    </message>
    <message>
        <source>The grid needs a list of values for %1, as in [1, 2].</source>
        <translation>Das Gitter braucht für %1 eine Liste von Werten, wie in [1, 2].</translation>
    </message>
    <message>
        <source>%1 is ignored: it does not apply with these settings.</source>
        <translation>%1 wird ignoriert: Es gilt bei diesen Einstellungen nicht.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Use straight quotes.</source>
        <translation>Verwenden Sie gerade Anführungszeichen.</translation>
    </message>
    <message>
        <source>Put a path with backslashes in single quotes.</source>
        <translation>Setzen Sie einen Pfad mit Backslashes in einfache Anführungszeichen.</translation>
    </message>
    <message>
        <source>Write decimals with a point, and thousands with no separator.</source>
        <translation>Schreiben Sie Dezimalzahlen mit Punkt und Tausender ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>Put text in quotes, and write true and false in lower case.</source>
        <translation>Setzen Sie Text in Anführungszeichen, und schreiben Sie true und false klein.</translation>
    </message>
    <message>
        <source>The preset “defaults” has every option at its default.</source>
        <translation>In der Vorlage „defaults“ hat jede Option ihren Standardwert.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 bytes.</source>
        <translation>Die Zeile ist länger als die erlaubten %1 Bytes.</translation>
    </message>
    <message>
        <source>“%1” is not valid TOML (%2).</source>
        <translation>„%1“ ist kein gültiges TOML (%2).</translation>
    </message>
    <message>
        <source>%1 takes no date, time or table. Put text in quotes.</source>
        <translation>%1 nimmt weder Datum noch Uhrzeit oder Tabelle an. Setzen Sie Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Begin each variant with [[study.variants]], in double brackets, and give it a name.</source>
        <translation>Beginnen Sie jede Variante mit [[study.variants]], in doppelten Klammern, und geben Sie ihr einen Namen.</translation>
    </message>
    <message>
        <source>The disk is full, so “%1” could not be written. Free some space and try again.</source>
        <translation>Der Datenträger ist voll, daher ließ sich „%1“ nicht schreiben. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cannot use “%1”: %2.</source>
        <translation>„%1“ lässt sich nicht verwenden: %2.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>“%1” is larger than the limit of %2 KB.</source>
        <translation>„%1“ ist größer als die erlaubten %2 KB.</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a list of at most %1 numbers</source>
        <translation>eine Liste von höchstens %1 Zahlen</translation>
    </message>
    <message>
        <source>one number or [low, high]</source>
        <translation>eine Zahl oder [von, bis]</translation>
    </message>
    <message>
        <source>%1 must be one line of at most %2 bytes, with no control characters.</source>
        <translation>%1 muss eine Zeile von höchstens %2 Bytes ohne Steuerzeichen sein.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a text of at most %1 bytes</source>
        <translation>ein Text von höchstens %1 Bytes</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>compression.k must be a whole number, or a fraction below 1.</source>
        <translation>compression.k muss eine ganze Zahl oder ein Anteil unter 1 sein.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompression</translation>
    </message>
    <message>
        <source>How each update is shortened before it is sent.</source>
        <translation>Wie jedes Update vor dem Senden verkürzt wird.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Top-k: the largest coordinates</source>
        <translation>Top-k: größte Koordinaten</translation>
    </message>
    <message>
        <source>Random-k: random coordinates</source>
        <translation>Random-k: zufällige Auswahl</translation>
    </message>
    <message>
        <source>QSGD: random rounding</source>
        <translation>QSGD: zufälliges Runden</translation>
    </message>
    <message>
        <source>Coordinates sent</source>
        <translation>Gesendete Koordinaten</translation>
    </message>
    <message>
        <source>A count, or a fraction below 1. By default 10 for sparse-sgd, and otherwise 0.01.</source>
        <translation>Eine Anzahl oder ein Anteil unter 1. Standard ist 10 bei sparse-sgd, sonst 0,01.</translation>
    </message>
    <message>
        <source>Error memory</source>
        <translation>Fehlerspeicher</translation>
    </message>
    <message>
        <source>Each sender keeps what it did not send, and adds it to its next update.</source>
        <translation>Jeder Sender behält, was er nicht gesendet hat, und addiert es zu seinem nächsten Update.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Each coordinate is rounded to one of this many steps up to the update&apos;s length.</source>
        <translation>Jede Koordinate wird auf eine von so vielen Stufen bis zur Länge des Updates gerundet.</translation>
    </message>
    <message>
        <source>data.validation must be a whole number of rows, or a fraction below 1.</source>
        <translation>data.validation muss eine ganze Zahl von Zeilen oder ein Anteil unter 1 sein.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>A built-in name, or a file, folder or archive: CSV, Excel, Parquet, JSON, ARFF, LIBSVM, IDX, CIFAR, NumPy, images or text.</source>
        <translation>Ein eingebauter Name oder eine Datei, ein Ordner oder ein Archiv: CSV, Excel, Parquet, JSON, ARFF, LIBSVM, IDX, CIFAR, NumPy, Bilder oder Text.</translation>
    </message>
    <message>
        <source>Fashion-MNIST sample (built in)</source>
        <translation>Fashion-MNIST-Auszug (mitgeliefert)</translation>
    </message>
    <message>
        <source>Generated sparse rows (built in)</source>
        <translation>Erzeugte dünnbesetzte Zeilen (mitgeliefert)</translation>
    </message>
    <message>
        <source>Generated dense rows (built in)</source>
        <translation>Erzeugte dichte Zeilen (mitgeliefert)</translation>
    </message>
    <message>
        <source>Where to get the data</source>
        <translation>Bezugsquelle der Daten</translation>
    </message>
    <message>
        <source>An address or a hint, shown when data.source is missing.</source>
        <translation>Eine Adresse oder ein Hinweis; erscheint, wenn data.source fehlt.</translation>
    </message>
    <message>
        <source>Test data</source>
        <translation>Testdaten</translation>
    </message>
    <message>
        <source>Rows for the final report only. With no test set, a tenth of the rows is split off, except by sparse-sgd.</source>
        <translation>Zeilen nur für den Abschlussbericht. Ohne Testdaten wird ein Zehntel der Zeilen abgetrennt, außer bei sparse-sgd.</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Label-Spalte</translation>
    </message>
    <message>
        <source>data.validation is 0, but AutoLRS needs validation rows. Set it to 0.1, or choose another schedule.kind.</source>
        <translation>data.validation ist 0, aber AutoLRS braucht Validierungszeilen. Setzen Sie es auf 0.1, oder wählen Sie ein anderes schedule.kind.</translation>
    </message>
    <message>
        <source>Training script</source>
        <translation>Trainingsskript</translation>
    </message>
    <message>
        <source>Set by serve-autolrs: where the script runs that holds the data and the model.</source>
        <translation>Von serve-autolrs gesetzt: wo das Skript läuft, das Daten und Modell hält.</translation>
    </message>
    <message>
        <source>A table&apos;s column to predict, by name or by number from 1. By default, the one called label, target or class, or else the last.</source>
        <translation>Die vorherzusagende Spalte, mit Namen oder Nummer ab 1. Standard ist die Spalte label, target oder class, sonst die letzte.</translation>
    </message>
    <message>
        <source>Ignored columns</source>
        <translation>Ignorierte Spalten</translation>
    </message>
    <message>
        <source>Columns that the model must not see, with commas between them.</source>
        <translation>Spalten, die das Modell nicht sehen darf, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Client column</source>
        <translation>Client-Spalte</translation>
    </message>
    <message>
        <source>The column that says whose each row is. The model never sees it.</source>
        <translation>Die Spalte, die sagt, wem jede Zeile gehört. Das Modell sieht sie nie.</translation>
    </message>
    <message>
        <source>Group column</source>
        <translation>Gruppenspalte</translation>
    </message>
    <message>
        <source>Rows with the same value here, such as a patient&apos;s, stay on one side of each split. The model never sees it.</source>
        <translation>Zeilen mit demselben Wert darin, etwa die eines Patienten, bleiben bei jeder Aufteilung auf einer Seite. Das Modell sieht die Spalte nie.</translation>
    </message>
    <message>
        <source>Validation rows</source>
        <translation>Validierungszeilen</translation>
    </message>
    <message>
        <source>Taken from the training rows: a count, or a fraction below 1.</source>
        <translation>Aus den Trainingszeilen genommen: eine Anzahl oder ein Anteil unter 1.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Whether the labels are classes, or numbers to predict.</source>
        <translation>Ob die Labels Klassen oder vorherzusagende Zahlen sind.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>How to read a text file whose content leaves a doubt.</source>
        <translation>Wie eine Textdatei zu lesen ist, deren Inhalt Zweifel lässt.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>LIBSVM</source>
        <translation>LIBSVM</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Fließtext</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number from 1. By default, the first.</source>
        <translation>Das Blatt einer Arbeitsmappe, per Name oder Nummer ab 1. Standardmäßig das erste.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>That of a text file, if it is detected wrongly: a name such as utf-8, cp850, gbk or shift_jis.</source>
        <translation>Die einer Textdatei, falls sie falsch erkannt wird: ein Name wie utf-8, cp850, gbk oder shift_jis.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>What stands between a table&apos;s cells.</source>
        <translation>Was zwischen den Zellen einer Tabelle steht.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>Senkrechter Strich</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Whether a table writes one and a half as 1.5 or as 1,5.</source>
        <translation>Ob eine Tabelle anderthalb als 1.5 oder als 1,5 schreibt.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Whether 01/02/2030 is in February or in January.</source>
        <translation>Ob 01/02/2030 im Februar oder im Januar liegt.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Whether a table&apos;s first row names its columns.</source>
        <translation>Ob die erste Zeile einer Tabelle die Spalten benennt.</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Marks of missing cells</source>
        <translation>Zeichen für fehlende Werte</translation>
    </message>
    <message>
        <source>Besides empty cells, NA, null, ? and their like. For example: -999, unknown.</source>
        <translation>Zusätzlich zu leeren Zellen, NA, null, ? und Ähnlichem. Zum Beispiel: -999, unbekannt.</translation>
    </message>
    <message>
        <source>Not missing</source>
        <translation>Nicht fehlend</translation>
    </message>
    <message>
        <source>Words such as NA or null that are a class or a category here.</source>
        <translation>Wörter wie NA oder null, die hier eine Klasse oder Kategorie sind.</translation>
    </message>
    <message>
        <source>Category columns</source>
        <translation>Kategoriale Spalten</translation>
    </message>
    <message>
        <source>Columns to encode as categories even if they hold numbers, such as postal codes.</source>
        <translation>Spalten, die auch dann als Kategorien kodiert werden, wenn sie Zahlen enthalten, etwa Postleitzahlen.</translation>
    </message>
    <message>
        <source>Kept columns</source>
        <translation>Beibehaltene Spalten</translation>
    </message>
    <message>
        <source>Columns to use even if they look like identifiers.</source>
        <translation>Spalten, die verwendet werden, auch wenn sie wie Kennungen aussehen.</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>Scales and crops a folder&apos;s images to squares of this side. By default, images of one size up to 256 stay as they are, and others become 64.</source>
        <translation>Skaliert und beschneidet die Bilder eines Ordners zu Quadraten dieser Seitenlänge. Standardmäßig bleiben gleich große Bilder bis 256 unverändert, andere werden 64 groß.</translation>
    </message>
    <message>
        <source>Characters in a row</source>
        <translation>Zeichen je Zeile</translation>
    </message>
    <message>
        <source>Plain text is cut into rows of this length: the most that a model can look back.</source>
        <translation>Fließtext wird in Zeilen dieser Länge geschnitten: So weit kann ein Modell höchstens zurückblicken.</translation>
    </message>
    <message>
        <source>Edition of the rules</source>
        <translation>Fassung der Regeln</translation>
    </message>
    <message>
        <source>By which the data is read and split. Runs that were started by version 0.1.0 keep 1.</source>
        <translation>Nach ihnen werden die Daten gelesen und aufgeteilt. Läufe, die Version 0.1.0 gestartet hat, behalten 1.</translation>
    </message>
    <message>
        <source>Positive classes</source>
        <translation>Positive Klassen</translation>
    </message>
    <message>
        <source>Makes the data binary: these classes, with commas between them, against the rest.</source>
        <translation>Macht die Daten binär: diese Klassen, durch Kommas getrennt, gegen den Rest.</translation>
    </message>
    <message>
        <source>Negative classes</source>
        <translation>Negative Klassen</translation>
    </message>
    <message>
        <source>The other side, if it is not all the rest. Rows of neither side are left out.</source>
        <translation>Die andere Seite, falls sie nicht der ganze Rest ist. Zeilen keiner Seite entfallen.</translation>
    </message>
    <message>
        <source>Random crop</source>
        <translation>Zufälliger Ausschnitt</translation>
    </message>
    <message>
        <source>Pads each training image by this many pixels and crops it back at a random place.</source>
        <translation>Umrandet jedes Trainingsbild mit so vielen Pixeln und schneidet es an zufälliger Stelle wieder aus.</translation>
    </message>
    <message>
        <source>Random flip</source>
        <translation>Zufällig spiegeln</translation>
    </message>
    <message>
        <source>Mirrors half of the training images from left to right.</source>
        <translation>Spiegelt die Hälfte der Trainingsbilder horizontal.</translation>
    </message>
    <message>
        <source>device must be auto, cpu, cuda or cuda:N, not “%1”.</source>
        <translation>device muss auto, cpu, cuda oder cuda:N sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>There are no hosts yet. “paceline hosts add NAME” adds one.</source>
        <translation>Es gibt noch keine Hosts. „paceline hosts add NAME“ fügt einen hinzu.</translation>
    </message>
    <message>
        <source>Your ssh config also has: %1</source>
        <translation>Ihre ssh-Konfiguration kennt außerdem: %1</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>“paceline hosts install %1” copies this one there.</source>
        <translation>„paceline hosts install %1“ kopiert diese Version dorthin.</translation>
    </message>
    <message>
        <source>--folder, --setup and Slurm&apos;s options go with “paceline hosts add”.</source>
        <translation>--folder, --setup und die Optionen von Slurm gehören zu „paceline hosts add“.</translation>
    </message>
    <message>
        <source>--list-files shows them.</source>
        <translation>--list-files zeigt sie.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>not copied</source>
        <translation>nicht kopiert</translation>
    </message>
    <message>
        <source>A host gets no code of yours for this experiment.</source>
        <translation>Für dieses Experiment erhält ein Host keinen Code von Ihnen.</translation>
    </message>
    <message>
        <source>add NAME [DESTINATION], test NAME, install NAME, remove NAME or erase</source>
        <translation>add NAME [ZIEL], test NAME, install NAME, remove NAME oder erase</translation>
    </message>
    <message>
        <source>“paceline hosts test %1” tries it.</source>
        <translation>„paceline hosts test %1“ probiert ihn aus.</translation>
    </message>
    <message>
        <source>Its runs are no longer followed from here.</source>
        <translation>Seine Läufe werden von hier nicht mehr verfolgt.</translation>
    </message>
    <message>
        <source>What it still has of deleted runs stays there.</source>
        <translation>Was er noch von gelöschten Läufen hat, bleibt dort.</translation>
    </message>
    <message>
        <source>Use “paceline hosts”, or add to it one of: add NAME [DESTINATION], test NAME, install NAME, remove NAME, erase.</source>
        <translation>Verwenden Sie „paceline hosts“, allein oder mit einem von: add NAME [ZIEL], test NAME, install NAME, remove NAME, erase.</translation>
    </message>
    <message>
        <source>Run %1 has saved nothing yet.</source>
        <translation>Lauf %1 hat noch nichts gespeichert.</translation>
    </message>
    <message>
        <source>List, add, test and set up the machines to run on</source>
        <translation>Rechner für Läufe auflisten, hinzufügen, testen und einrichten</translation>
    </message>
    <message>
        <source>Paceline&apos;s folder on the host</source>
        <translation>Der Ordner von Paceline auf dem Host</translation>
    </message>
    <message>
        <source>A line for bash that comes before each script on the host</source>
        <translation>Eine Zeile für bash, die auf dem Host vor jedem Skript kommt</translation>
    </message>
    <message>
        <source>The archive to install, instead of this program</source>
        <translation>Das Archiv, das statt dieses Programms installiert wird</translation>
    </message>
    <message>
        <source>Copy a remote run&apos;s weights and checkpoint here</source>
        <translation>Gewichte und Checkpoint eines entfernten Laufs hierher kopieren</translation>
    </message>
    <message>
        <source>What the run is called in the history.</source>
        <translation>Wie der Lauf im Verlauf heißt.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The kind of experiment.</source>
        <translation>Die Art des Experiments.</translation>
    </message>
    <message>
        <source>Train one model</source>
        <translation>Ein Modell trainieren</translation>
    </message>
    <message>
        <source>Federated training</source>
        <translation>Föderiertes Training</translation>
    </message>
    <message>
        <source>The rate search finds the clients&apos; rate in the first rounds.</source>
        <translation>Die Ratensuche findet die Rate der Clients in den ersten Runden.</translation>
    </message>
    <message>
        <source>One-shot ensemble</source>
        <translation>One-Shot-Ensemble</translation>
    </message>
    <message>
        <source>Sparsified SGD</source>
        <translation>Sparsifiziertes SGD</translation>
    </message>
    <message>
        <source>Federated tuning</source>
        <translation>Föderiertes Tuning</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Decides every random draw. The same settings and seed give the same weights.</source>
        <translation>Bestimmt jede Zufallsziehung. Gleiche Einstellungen und gleicher Seed ergeben gleiche Gewichte.</translation>
    </message>
    <message>
        <source>Processor threads to train on. By default one for sparse-sgd or a single linear model, MLP or LeNet, and otherwise one a core, up to 8.</source>
        <translation>Prozessor-Threads für das Training. Standard ist einer bei sparse-sgd oder einem einzelnen linearen Modell, MLP oder LeNet, sonst einer je Kern, bis zu 8.</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>%1 by traffic</source>
        <translation>%1 nach Datenmenge</translation>
    </message>
    <message>
        <source>These runs have no curves to compare.</source>
        <translation>Diese Läufe haben keine Kurven zum Vergleichen.</translation>
    </message>
    <message>
        <source>Mean test accuracy by rule</source>
        <translation>Mittlere Testgenauigkeit je Regel</translation>
    </message>
    <message>
        <source>Each rule&apos;s accuracy against its traffic</source>
        <translation>Genauigkeit gegen Datenmenge je Regel</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Speed-up by threads</source>
        <translation>Speed-up nach Threads</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Speed-up to the target</source>
        <translation>Speed-up bis zum Zielwert</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>Objective by epoch</source>
        <translation>Zielfunktion nach Epoche</translation>
    </message>
    <message>
        <source>Objective by bytes</source>
        <translation>Zielfunktion nach Bytes</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N. auto takes a CUDA GPU if there is one.</source>
        <translation>auto, cpu, cuda oder cuda:N. auto nimmt eine CUDA-GPU, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Checkpoint interval</source>
        <translation>Checkpoint-Intervall</translation>
    </message>
    <message>
        <source>Seconds between checkpoints: the most work that a crash can lose.</source>
        <translation>Sekunden zwischen Checkpoints: So viel Arbeit kostet ein Absturz höchstens.</translation>
    </message>
    <message>
        <source>model.hidden may list at most %1 layers.</source>
        <translation>model.hidden darf höchstens %1 Schichten nennen.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Client %1 alone</source>
        <translation>Client %1 allein</translation>
    </message>
    <message>
        <source>Best single client</source>
        <translation>Bester einzelner Client</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>Mittelung</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>Gewichtet</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>Mehrheit</translation>
    </message>
    <message>
        <source>Neural</source>
        <translation>Neuronal</translation>
    </message>
    <message>
        <source>FENS</source>
        <translation>FENS</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Test accuracy by rule</source>
        <translation>Testgenauigkeit je Regel</translation>
    </message>
    <message>
        <source>Final models</source>
        <translation>Finale Modelle</translation>
    </message>
    <message>
        <source>Best models</source>
        <translation>Beste Modelle</translation>
    </message>
    <message>
        <source>Accuracy against traffic, final models</source>
        <translation>Genauigkeit gegen Datenmenge, finale Modelle</translation>
    </message>
    <message>
        <source>model.hidden must give each layer of an LSTM the same width, as in [128] or [256, 256].</source>
        <translation>model.hidden muss jeder Schicht eines LSTM dieselbe Breite geben, wie in [128] oder [256, 256].</translation>
    </message>
    <message>
        <source>“%1” is no TorchScript file: it holds a state dict or a pickled model. Weights go in model.init. For model.file, torch.jit.script(model).save(&quot;model.pt&quot;) writes the network with them.</source>
        <translation>„%1“ ist keine TorchScript-Datei, sondern ein State-Dict oder ein gepickeltes Modell. Gewichte gehören in model.init. Für model.file schreibt torch.jit.script(model).save(&quot;model.pt&quot;) das Netz samt Gewichten.</translation>
    </message>
    <message>
        <source>model.file must name a TorchScript file. In Python, torch.jit.script(model).save(&quot;model.pt&quot;) writes one.</source>
        <translation>model.file muss eine TorchScript-Datei nennen. In Python schreibt torch.jit.script(model).save(&quot;model.pt&quot;) eine solche.</translation>
    </message>
    <message>
        <source>The network. LeNet and the ResNets need images, and the LSTM plain text.</source>
        <translation>Das Netz. LeNet und die ResNets brauchen Bilder, das LSTM Fließtext.</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>Mehrschichtiges Perzeptron</translation>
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
        <translation>Eigenes: TorchScript</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>Verborgene Schichten</translation>
    </message>
    <message>
        <source>The width of each hidden layer.</source>
        <translation>Die Breite jeder verborgenen Schicht.</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>Modelldatei</translation>
    </message>
    <message>
        <source>Saved by torch.jit.script(model).save(). Such a file is a program that runs with your rights: use it only if you trust its author.</source>
        <translation>Mit torch.jit.script(model).save() gespeichert. Eine solche Datei ist ein Programm, das mit Ihren Rechten läuft: Verwenden Sie sie nur, wenn Sie ihrem Autor vertrauen.</translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation>Embedding</translation>
    </message>
    <message>
        <source>The numbers that stand for each character.</source>
        <translation>Die Zahlen, die für jedes Zeichen stehen.</translation>
    </message>
    <message>
        <source>A safetensors file, such as an earlier run&apos;s, or a PyTorch state dict to start from. The inputs are standardised anew, from this run&apos;s training rows.</source>
        <translation>Eine safetensors-Datei, etwa die eines früheren Laufs, oder ein PyTorch-State-Dict als Ausgangspunkt. Die Eingaben werden anhand der Trainingszeilen dieses Laufs neu standardisiert.</translation>
    </message>
    <message>
        <source>Batch norm</source>
        <translation>Batch-Normalisierung</translation>
    </message>
    <message>
        <source>Normalises each hidden layer over the batch.</source>
        <translation>Normalisiert jede verborgene Schicht über den Batch.</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>Startgewichte</translation>
    </message>
    <message>
        <source>optimizer.nesterov needs optimizer.momentum above 0. Try 0.9.</source>
        <translation>optimizer.nesterov braucht optimizer.momentum über 0. Probieren Sie 0.9.</translation>
    </message>
    <message>
        <source>A Schedule-Free optimiser averages its own steps, so it cannot work with a parameter server. Choose another optimizer.kind.</source>
        <translation>Ein Schedule-Free-Optimierer mittelt seine eigenen Schritte und kann daher nicht mit einem Parameterserver arbeiten. Wählen Sie ein anderes optimizer.kind.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Prodigy finds its rate along one long path of its own steps, which clients and workers do not have. Choose another optimizer.kind, and set schedule.kind to search.</source>
        <translation>Prodigy findet seine Rate auf einem langen Weg eigener Schritte, den Clients und Worker nicht haben. Wählen Sie ein anderes optimizer.kind, und setzen Sie schedule.kind auf search.</translation>
    </message>
    <message>
        <source>How a gradient becomes a step. The Schedule-Free ones average their steps instead of lowering the rate. Prodigy estimates the size of its steps, which the rate multiplies.</source>
        <translation>Wie aus einem Gradienten ein Schritt wird. Die Schedule-Free-Varianten mitteln ihre Schritte, statt die Rate zu senken. Prodigy schätzt die Größe seiner Schritte, die mit der Rate multipliziert wird.</translation>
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
        <translation>Die höchste Lernrate eines festen Plans. Vor einer Suche die Lernrate, bei der das Warm-up endet.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Rows in one step.</source>
        <translation>Zeilen in einem Schritt.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>The share of the last step that carries into the next.</source>
        <translation>Der Anteil des letzten Schritts, der in den nächsten übergeht.</translation>
    </message>
    <message>
        <source>Nesterov momentum</source>
        <translation>Nesterov-Momentum</translation>
    </message>
    <message>
        <source>Looks ahead along the momentum before stepping.</source>
        <translation>Blickt vor dem Schritt entlang des Momentums voraus.</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>Pulls the weights towards zero: through the gradient, or directly for AdamW and Prodigy.</source>
        <translation>Zieht die Gewichte gegen null: über den Gradienten, bei AdamW und Prodigy direkt.</translation>
    </message>
    <message>
        <source>Gradient clipping</source>
        <translation>Gradienten-Clipping</translation>
    </message>
    <message>
        <source>Scales the gradient down to this length when it is longer. 0 turns it off.</source>
        <translation>Kürzt einen längeren Gradienten auf diese Länge. 0 schaltet das ab.</translation>
    </message>
    <message>
        <source>β₁</source>
        <translation>β₁</translation>
    </message>
    <message>
        <source>Decay of the running mean of the gradient. For Schedule-Free, how near to the average the gradient is taken.</source>
        <translation>Zerfall des gleitenden Mittels des Gradienten. Bei Schedule-Free: wie nah am Mittel der Gradient berechnet wird.</translation>
    </message>
    <message>
        <source>β₂</source>
        <translation>β₂</translation>
    </message>
    <message>
        <source>Decay of the running size of the gradient.</source>
        <translation>Zerfall der gleitenden Größe des Gradienten.</translation>
    </message>
    <message>
        <source>ρ</source>
        <translation>ρ</translation>
    </message>
    <message>
        <source>Decay of the running mean of the squared gradient.</source>
        <translation>Zerfall des gleitenden Mittels des quadrierten Gradienten.</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Keeps the divisor away from zero.</source>
        <translation>Hält den Divisor von null fern.</translation>
    </message>
    <message>
        <source>schedule.warmup (%1) takes the whole run, which leaves nothing to search.</source>
        <translation>schedule.warmup (%1) nimmt den ganzen Lauf ein, sodass nichts zu suchen bleibt.</translation>
    </message>
    <message>
        <source>schedule.min_lr (%1) is above schedule.max_lr (%2). Swap them, or raise schedule.max_lr.</source>
        <translation>schedule.min_lr (%1) liegt über schedule.max_lr (%2). Vertauschen Sie beide, oder erhöhen Sie schedule.max_lr.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>How the learning rate is set. A search finds it while training, so there is none to tune.</source>
        <translation>Wie die Lernrate gesetzt wird. Eine Suche findet sie beim Training, sodass keine abzustimmen ist.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>AutoLRS as published</source>
        <translation>AutoLRS wie veröffentlicht</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Step drops</source>
        <translation>Stufenweise</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Straight fall</source>
        <translation>Linear fallend</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>Schedule file</source>
        <translation>Plandatei</translation>
    </message>
    <message>
        <source>A table of step and lr, such as a run&apos;s exported schedule. A rate holds until the next row.</source>
        <translation>Eine Tabelle mit step und lr, etwa der exportierte Plan eines Laufs. Eine Lernrate gilt bis zur nächsten Zeile.</translation>
    </message>
    <message>
        <source>Set schedule.file to the schedule to replay.</source>
        <translation>Setzen Sie schedule.file auf den abzuspielenden Plan.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Warm-up</translation>
    </message>
    <message>
        <source>Steps over which the rate first rises in a straight line to optimizer.lr.</source>
        <translation>Schritte, über die die Lernrate zunächst linear auf optimizer.lr steigt.</translation>
    </message>
    <message>
        <source>Steps between drops</source>
        <translation>Schritte zwischen Senkungen</translation>
    </message>
    <message>
        <source>With 0, the rate drops at half and at three quarters of the run.</source>
        <translation>Bei 0 sinkt die Lernrate nach der Hälfte und nach drei Vierteln des Laufs.</translation>
    </message>
    <message>
        <source>Drop factor</source>
        <translation>Senkungsfaktor</translation>
    </message>
    <message>
        <source>What each drop multiplies the rate by.</source>
        <translation>Womit jede Senkung die Lernrate multipliziert.</translation>
    </message>
    <message>
        <source>Final rate</source>
        <translation>Letzte Lernrate</translation>
    </message>
    <message>
        <source>The rate at which the cosine ends.</source>
        <translation>Die Lernrate, bei der der Kosinus endet.</translation>
    </message>
    <message>
        <source>Rates set by hand</source>
        <translation>Von Hand gesetzte Lernraten</translation>
    </message>
    <message>
        <source>Rates that take over after so many computed steps, as in “500: 0.01, 900: 0.001”. Setting the rate of a running run adds to them.</source>
        <translation>Lernraten, die nach so vielen berechneten Schritten übernehmen, wie in „500: 0.01, 900: 0.001“. Das Setzen der Lernrate eines aktiven Laufs ergänzt sie.</translation>
    </message>
    <message>
        <source>Lowest rate</source>
        <translation>Niedrigste Lernrate</translation>
    </message>
    <message>
        <source>The bottom of the range to search.</source>
        <translation>Das untere Ende des Suchbereichs.</translation>
    </message>
    <message>
        <source>Highest rate</source>
        <translation>Höchste Lernrate</translation>
    </message>
    <message>
        <source>The top of the range to search.</source>
        <translation>Das obere Ende des Suchbereichs.</translation>
    </message>
    <message>
        <source>First rate</source>
        <translation>Erste Rate</translation>
    </message>
    <message>
        <source>Where the climb starts. By default, half of the optimiser&apos;s usual rate, or the warm-up&apos;s last.</source>
        <translation>Wo der Anstieg beginnt. Standard ist die Hälfte der üblichen Rate des Optimierers oder die letzte Rate des Warm-ups.</translation>
    </message>
    <message>
        <source>Goes on from the end of the winning trial, instead of repeating its steps.</source>
        <translation>Setzt am Ende des siegreichen Versuchs fort, statt dessen Schritte zu wiederholen.</translation>
    </message>
    <message>
        <source>First stage</source>
        <translation>Erste Phase</translation>
    </message>
    <message>
        <source>Steps in the first stage; each later one is twice as long. 0 fits the stages to the run.</source>
        <translation>Schritte der ersten Phase; jede weitere ist doppelt so lang. 0 passt die Phasen an den Lauf an.</translation>
    </message>
    <message>
        <source>Growing stages</source>
        <translation>Wachsende Phasen</translation>
    </message>
    <message>
        <source>The stage at which the doubling ends. Fitted stages number this many, or fewer in a short run.</source>
        <translation>Die Phase, in der das Verdoppeln endet. Angepasste Phasen gibt es so viele, in einem kurzen Lauf weniger.</translation>
    </message>
    <message>
        <source>Trials in the first stage</source>
        <translation>Versuche in der ersten Phase</translation>
    </message>
    <message>
        <source>Trials in later stages</source>
        <translation>Versuche in späteren Phasen</translation>
    </message>
    <message>
        <source>Rates to try in each stage after the first.</source>
        <translation>Lernraten, die in jeder Phase nach der ersten probiert werden.</translation>
    </message>
    <message>
        <source>Trial length</source>
        <translation>Versuchslänge</translation>
    </message>
    <message>
        <source>A trial is at least this many steps long, if the run has room for that.</source>
        <translation>Ein Versuch hat mindestens so viele Schritte, sofern der Lauf dafür Platz hat.</translation>
    </message>
    <message>
        <source>Shortest trial</source>
        <translation>Kürzester Versuch</translation>
    </message>
    <message>
        <source>schedule.kind must be constant, step, cosine or linear for the method %1.</source>
        <translation>schedule.kind muss für die Methode %1 constant, step, cosine oder linear sein.</translation>
    </message>
    <message>
        <source>Rates to try at the start, anywhere in the range.</source>
        <translation>Lernraten, die zu Beginn probiert werden, an beliebiger Stelle des Bereichs.</translation>
    </message>
    <message>
        <source>Keep the winning trial</source>
        <translation>Besten Versuch behalten</translation>
    </message>
    <message>
        <source>Cool-down</source>
        <translation>Cool-down</translation>
    </message>
    <message>
        <source>The last share of the run, over which the rate falls in a straight line to zero.</source>
        <translation>Der letzte Anteil des Laufs, über den die Lernrate linear auf null fällt.</translation>
    </message>
    <message>
        <source>The length of a trial as a share of its stage.</source>
        <translation>Die Länge eines Versuchs als Anteil seiner Phase.</translation>
    </message>
    <message>
        <source>Exploration κ</source>
        <translation>Exploration κ</translation>
    </message>
    <message>
        <source>The next trial minimises mean − κ × deviation. A larger κ explores more.</source>
        <translation>Der nächste Versuch minimiert Mittel − κ × Abweichung. Ein größeres κ exploriert mehr.</translation>
    </message>
    <message>
        <source>Stages on the training loss</source>
        <translation>Phasen mit Trainingsverlust</translation>
    </message>
    <message>
        <source>Stages that forecast the training loss. Later ones forecast the validation loss.</source>
        <translation>Phasen, die den Trainingsverlust prognostizieren. Spätere prognostizieren den Validierungsverlust.</translation>
    </message>
    <message>
        <source>Evaluations in a trial</source>
        <translation>Auswertungen je Versuch</translation>
    </message>
    <message>
        <source>Measurements of the validation loss that a forecast rests on.</source>
        <translation>Messungen des Validierungsverlusts, auf denen eine Prognose beruht.</translation>
    </message>
    <message>
        <source>Outlier share</source>
        <translation>Ausreißeranteil</translation>
    </message>
    <message>
        <source>The share of training losses that each pass may drop before a forecast.</source>
        <translation>Der Anteil der Trainingsverluste, den jeder Durchgang vor einer Prognose verwerfen darf.</translation>
    </message>
    <message>
        <source>Outlier passes</source>
        <translation>Ausreißerdurchgänge</translation>
    </message>
    <message>
        <source>How often outliers are dropped from the training losses before a forecast.</source>
        <translation>Wie oft vor einer Prognose Ausreißer aus den Trainingsverlusten entfernt werden.</translation>
    </message>
    <message>
        <source>Learning-rate schedule</source>
        <translation>Lernratenplan</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Evaluation interval</source>
        <translation>Auswertungsintervall</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>The validation score that picks the best weights and stops a run early.</source>
        <translation>Der Validierungswert, der die besten Gewichte auswählt und einen Lauf vorzeitig stoppt.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>The steps that are kept, summed over any workers. The trials of a search come on top. A small table gets 100 passes over its rows, and at least 500 steps.</source>
        <translation>Die behaltenen Schritte, über alle Worker summiert. Die Versuche einer Suche kommen hinzu. Eine kleine Tabelle erhält 100 Durchgänge über ihre Zeilen und mindestens 500 Schritte.</translation>
    </message>
    <message>
        <source>Steps or rounds between measurements on the validation rows. By default, 50 in a run.</source>
        <translation>Schritte oder Runden zwischen Messungen auf den Validierungszeilen. Standard sind 50 Messungen je Lauf.</translation>
    </message>
    <message>
        <source>Area under the ROC curve</source>
        <translation>Fläche unter der ROC-Kurve</translation>
    </message>
    <message>
        <source>Chart the test score</source>
        <translation>Testwert aufzeichnen</translation>
    </message>
    <message>
        <source>Also measures the test rows at each evaluation. Nothing is ever chosen by them.</source>
        <translation>Misst bei jeder Auswertung auch die Testzeilen. Nach ihnen wird nie etwas ausgewählt.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Stops when the validation score has not risen for this many steps or rounds. 0 never does.</source>
        <translation>Stoppt, wenn der Validierungswert so viele Schritte oder Runden nicht gestiegen ist. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Score floor</source>
        <translation>Mindestwert</translation>
    </message>
    <message>
        <source>Stops a run whose validation score has not reached this in time. 0 never does.</source>
        <translation>Stoppt einen Lauf, dessen Validierungswert dies nicht rechtzeitig erreicht. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Floor deadline</source>
        <translation>Frist für Mindestwert</translation>
    </message>
    <message>
        <source>The step or round by which the floor must be reached. By default, a quarter of the run.</source>
        <translation>Der Schritt oder die Runde, bis zu der der Mindestwert erreicht sein muss. Standard ist ein Viertel des Laufs.</translation>
    </message>
    <message>
        <source>Quickstart</source>
        <translation>Schnellstart</translation>
    </message>
    <message>
        <source>Train a network on real images and watch its learning rate being found.</source>
        <translation>Trainieren Sie ein Netz auf echten Bildern und sehen Sie zu, wie seine Lernrate gefunden wird.</translation>
    </message>
    <message>
        <source>Ten trials a stage, each forecast with an exponential curve, as in the paper.</source>
        <translation>Zehn Versuche je Phase, jeder mit einer Exponentialkurve prognostiziert, wie im Paper.</translation>
    </message>
    <message>
        <source>A convolutional network with flipped images and a searched rate.</source>
        <translation>Ein Faltungsnetz mit gespiegelten Bildern und gesuchter Lernrate.</translation>
    </message>
    <message>
        <source>Cosine baseline</source>
        <translation>Kosinus-Baseline</translation>
    </message>
    <message>
        <source>Federated and distributed</source>
        <translation>Föderiert und verteilt</translation>
    </message>
    <message>
        <source>Your own code</source>
        <translation>Ihr eigener Code</translation>
    </message>
    <message>
        <source>Published studies, on your copy of the data</source>
        <translation>Veröffentlichte Studien, mit Ihrer Kopie der Daten</translation>
    </message>
    <message>
        <source>The quickstart network on a fixed schedule, to compare the search with.</source>
        <translation>Das Schnellstart-Netz mit festem Plan, zum Vergleich mit der Suche.</translation>
    </message>
    <message>
        <source>Search or sweep</source>
        <translation>Suche oder Sweep</translation>
    </message>
    <message>
        <source>A study: one searched run beside a sweep of four cosine schedules.</source>
        <translation>Eine Studie: ein Lauf mit Suche neben einem Sweep über vier Kosinus-Pläne.</translation>
    </message>
    <message>
        <source>Tune three options</source>
        <translation>Drei Optionen abstimmen</translation>
    </message>
    <message>
        <source>A study: the best rate, momentum and weight decay in 15 short runs.</source>
        <translation>Eine Studie: die besten Werte für Lernrate, Momentum und Weight Decay in 15 kurzen Läufen.</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>Ein Skript</translation>
    </message>
    <message>
        <source>A short Python program, run as it is. The numbers that it prints become charts.</source>
        <translation>Ein kurzes Python-Programm, unverändert ausgeführt. Aus den Zahlen, die es ausgibt, werden Diagramme.</translation>
    </message>
    <message>
        <source>Ten clients with skewed labels train one LeNet by FedAvg.</source>
        <translation>Zehn Clients mit schief verteilten Labels trainieren ein LeNet mit FedAvg.</translation>
    </message>
    <message>
        <source>Federated rate search</source>
        <translation>Föderierte Lernratensuche</translation>
    </message>
    <message>
        <source>Many devices</source>
        <translation>Viele Geräte</translation>
    </message>
    <message>
        <source>A hundred clients, ten a round, with drop-outs and top-k compression.</source>
        <translation>Hundert Clients, zehn je Runde, mit Ausfällen und Top-k-Kompression.</translation>
    </message>
    <message>
        <source>Six algorithms</source>
        <translation>Sechs Algorithmen</translation>
    </message>
    <message>
        <source>A study: every federated algorithm on the same skewed clients.</source>
        <translation>Eine Studie: jeder föderierte Algorithmus auf denselben schief verteilten Clients.</translation>
    </message>
    <message>
        <source>The price of privacy</source>
        <translation>Der Preis der Privatsphäre</translation>
    </message>
    <message>
        <source>A study: 1,500 clients train privately, within four budgets of ε.</source>
        <translation>Eine Studie: 1.500 Clients trainieren privat, mit vier Budgets für ε.</translation>
    </message>
    <message>
        <source>Attacks and defences</source>
        <translation>Angriffe und Abwehr</translation>
    </message>
    <message>
        <source>A study: four attacks by a fifth of the clients, against the mean and four robust rules.</source>
        <translation>Eine Studie: vier Angriffe eines Fünftels der Clients, gegen den Mittelwert und vier robuste Regeln.</translation>
    </message>
    <message>
        <source>A model for each client</source>
        <translation>Ein Modell für jeden Client</translation>
    </message>
    <message>
        <source>A study: the shared model beside fine-tuning, FedPer and Ditto, on skewed clients.</source>
        <translation>Eine Studie: das gemeinsame Modell neben Feintuning, FedPer und Ditto, bei ungleichen Clients.</translation>
    </message>
    <message>
        <source>Slow clients</source>
        <translation>Langsame Clients</translation>
    </message>
    <message>
        <source>A study: waiting for all, a deadline and FedBuff, by a simulated clock.</source>
        <translation>Eine Studie: auf alle warten, eine Frist und FedBuff, nach einer simulierten Uhr.</translation>
    </message>
    <message>
        <source>Clients train alone once; six rules compete to combine their models.</source>
        <translation>Die Clients trainieren einmal allein; sechs Regeln wetteifern darum, ihre Modelle zu kombinieren.</translation>
    </message>
    <message>
        <source>Four workers push to two shards with no barrier, while a tester evaluates.</source>
        <translation>Vier Worker pushen ohne Barriere an zwei Shards, während ein Tester auswertet.</translation>
    </message>
    <message>
        <source>One worker of four is slow, and a bound on staleness holds the others back.</source>
        <translation>Einer von vier Workern ist langsam, und eine Staleness-Schranke bremst die anderen.</translation>
    </message>
    <message>
        <source>Elastic averaging</source>
        <translation>Elastisches Mitteln</translation>
    </message>
    <message>
        <source>Workers explore on their own, and every few steps pull on a shared centre.</source>
        <translation>Die Worker explorieren für sich und ziehen alle paar Schritte an einem gemeinsamen Zentrum.</translation>
    </message>
    <message>
        <source>Clients tune three settings together, sharing one vector each and no data.</source>
        <translation>Clients stimmen drei Einstellungen gemeinsam ab und teilen je einen Vektor, aber keine Daten.</translation>
    </message>
    <message>
        <source>Federated tuning as published</source>
        <translation>Föderiertes Tuning wie veröffentlicht</translation>
    </message>
    <message>
        <source>The same, with the sampler&apos;s settings from the paper&apos;s code.</source>
        <translation>Dasselbe, mit den Sampler-Einstellungen aus dem Code des Papers.</translation>
    </message>
    <message>
        <source>Logistic regression that sends 10 of 784 coordinates a step, and remembers the rest.</source>
        <translation>Logistische Regression, die je Schritt 10 von 784 Koordinaten sendet und sich den Rest merkt.</translation>
    </message>
    <message>
        <source>Sparsity, on images</source>
        <translation>Sparsifizierung, auf Bildern</translation>
    </message>
    <message>
        <source>A study: top-k and random-k beside full SGD, with and without the shift.</source>
        <translation>Eine Studie: Top-k und Random-k neben vollem SGD, mit und ohne Verschiebung.</translation>
    </message>
    <message>
        <source>Quantisation, on images</source>
        <translation>Quantisierung, auf Bildern</translation>
    </message>
    <message>
        <source>A study: top-k and random-k beside QSGD, byte for byte.</source>
        <translation>Eine Studie: Top-k und Random-k neben QSGD, Byte für Byte.</translation>
    </message>
    <message>
        <source>Threads, on images</source>
        <translation>Threads, auf Bildern</translation>
    </message>
    <message>
        <source>A study: the time to a target on one and two lock-free threads.</source>
        <translation>Eine Studie: die Zeit bis zum Zielwert mit einem und zwei sperrfreien Threads.</translation>
    </message>
    <message>
        <source>Sparsity, on generated rows</source>
        <translation>Sparsifizierung, auf erzeugten Zeilen</translation>
    </message>
    <message>
        <source>The sparsity study on generated sparse data.</source>
        <translation>Die Sparsifizierungsstudie auf erzeugten dünnbesetzten Daten.</translation>
    </message>
    <message>
        <source>Quantisation, on generated rows</source>
        <translation>Quantisierung, auf erzeugten Zeilen</translation>
    </message>
    <message>
        <source>The quantisation study on generated sparse data.</source>
        <translation>Die Quantisierungsstudie auf erzeugten dünnbesetzten Daten.</translation>
    </message>
    <message>
        <source>Threads, on generated rows</source>
        <translation>Threads, auf erzeugten Zeilen</translation>
    </message>
    <message>
        <source>The threads study on generated sparse data.</source>
        <translation>Die Thread-Studie auf erzeugten dünnbesetzten Daten.</translation>
    </message>
    <message>
        <source>epsilon: sparsity</source>
        <translation>epsilon: Sparsifizierung</translation>
    </message>
    <message>
        <source>Ten variants on 400,000 dense rows.</source>
        <translation>Zehn Varianten auf 400.000 dichten Zeilen.</translation>
    </message>
    <message>
        <source>epsilon: quantisation</source>
        <translation>epsilon: Quantisierung</translation>
    </message>
    <message>
        <source>Seven variants on 400,000 dense rows.</source>
        <translation>Sieben Varianten auf 400.000 dichten Zeilen.</translation>
    </message>
    <message>
        <source>epsilon: threads</source>
        <translation>epsilon: Threads</translation>
    </message>
    <message>
        <source>Three variants on 1 to 24 threads, three times each.</source>
        <translation>Drei Varianten mit 1 bis 24 Threads, je dreimal.</translation>
    </message>
    <message>
        <source>RCV1: sparsity</source>
        <translation>RCV1: Sparsifizierung</translation>
    </message>
    <message>
        <source>Nine variants on 677,399 sparse rows.</source>
        <translation>Neun Varianten auf 677.399 dünnbesetzten Zeilen.</translation>
    </message>
    <message>
        <source>RCV1: quantisation</source>
        <translation>RCV1: Quantisierung</translation>
    </message>
    <message>
        <source>RCV1: threads</source>
        <translation>RCV1: Threads</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standardwerte</translation>
    </message>
    <message>
        <source>Every option at its default: a base for --set.</source>
        <translation>Jede Option mit ihrem Standardwert: eine Grundlage für --set.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not an experiment file.</source>
        <translation>„%1“ ist ein Ordner, keine Experimentdatei.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a preset.</source>
        <translation>„%1“ ist weder eine Datei noch eine Vorlage.</translation>
    </message>
    <message>
        <source>“paceline presets” lists the presets.</source>
        <translation>„paceline presets“ listet die Vorlagen auf.</translation>
    </message>
    <message>
        <source>--format must be markdown, latex or csv, not “%1”.</source>
        <translation>--format muss markdown, latex oder csv sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1: none of the finished runs has “%2”.</source>
        <translation>%1: Keiner der fertigen Läufe hat „%2“.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>%1: “%2” is given twice.</source>
        <translation>%1: „%2“ ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>Runs that are left out, as they lack the settings: %1</source>
        <translation>Ausgelassene Läufe, denen die Einstellungen fehlen: %1</translation>
    </message>
    <message>
        <source>--target: none of the runs has points of “%1”.</source>
        <translation>--target: Keiner der Läufe hat Punkte von „%1“.</translation>
    </message>
    <message>
        <source>With --target, --value must be one of %1, not “%2”.</source>
        <translation>Mit --target muss --value eines von %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>None of these runs has finished.</source>
        <translation>Keiner dieser Läufe ist fertig.</translation>
    </message>
    <message>
        <source>Runs that are left out, as they have not finished: %1</source>
        <translation>Ausgelassene Läufe, die nicht fertig sind: %1</translation>
    </message>
    <message>
        <source>The runs also differ in %1, so the rows go by that too.</source>
        <translation>Die Läufe unterscheiden sich auch in %1, daher sind die Zeilen auch danach aufgeteilt.</translation>
    </message>
    <message>
        <source>Runs that are left out, as they repeat another exactly: %1</source>
        <translation>Ausgelassene Läufe, die einen anderen exakt wiederholen: %1</translation>
    </message>
    <message>
        <source>Print the mean and standard deviation of results over seeds</source>
        <translation>Mittelwert und Standardabweichung von Ergebnissen über die Seeds ausgeben</translation>
    </message>
    <message>
        <source>The runs; all if there are none</source>
        <translation>Die Läufe; ohne Angabe alle</translation>
    </message>
    <message>
        <source>Also every other run of their studies</source>
        <translation>Auch alle anderen Läufe ihrer Studien</translation>
    </message>
    <message>
        <source>The setting of the rows; may be repeated</source>
        <translation>Die Einstellung der Zeilen; wiederholbar</translation>
    </message>
    <message>
        <source>The setting of the columns</source>
        <translation>Die Einstellung der Spalten</translation>
    </message>
    <message>
        <source>The result in the cells; may be repeated</source>
        <translation>Das Ergebnis in den Zellen; wiederholbar</translation>
    </message>
    <message>
        <source>Count steps, bytes or seconds until, say, “validation_accuracy &gt;= 80%”</source>
        <translation>Schritte, Bytes oder Sekunden zählen, etwa bis „validation_accuracy &gt;= 80%“</translation>
    </message>
    <message>
        <source>markdown, latex or csv</source>
        <translation>markdown, latex oder csv</translation>
    </message>
    <message>
        <source>“paceline options” lists the keys.</source>
        <translation>„paceline options“ listet die Schlüssel auf.</translation>
    </message>
    <message>
        <source>That table has the keys %1.</source>
        <translation>Diese Tabelle hat die Schlüssel %1.</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>Unbekannter Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>The checkpoint does not fit this run: “%1” has another size.</source>
        <translation>Der Checkpoint passt nicht zu diesem Lauf: „%1“ hat eine andere Größe.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Every row of “%1” has the same label, so there is nothing to learn.</source>
        <translation>Jede Zeile von „%1“ hat dasselbe Label; es gibt also nichts zu lernen.</translation>
    </message>
    <message>
        <source>The method %1 cannot learn plain text.</source>
        <translation>Die Methode %1 kann keinen Fließtext lernen.</translation>
    </message>
    <message>
        <source>The method %1 needs classes, but this is a regression. Choose another data.label, or set data.task to classification.</source>
        <translation>Die Methode %1 braucht Klassen, aber dies ist eine Regression. Wählen Sie ein anderes data.label, oder setzen Sie data.task auf classification.</translation>
    </message>
    <message>
        <source>There are too few rows to hold any out.</source>
        <translation>Es gibt zu wenige Zeilen, um welche zurückzuhalten.</translation>
    </message>
    <message>
        <source>The column “%1” has too few groups to hold one out. Choose another data.group.</source>
        <translation>Die Spalte „%1“ hat zu wenige Gruppen, um eine zurückzuhalten. Wählen Sie für data.group eine andere.</translation>
    </message>
    <message>
        <source>The clients&apos; rows never leave their ranks, so none can be split off for testing. Set data.test, or put a file called test into the folder.</source>
        <translation>Die Zeilen der Clients verlassen ihre Ranks nie, daher lassen sich keine zum Testen abtrennen. Setzen Sie data.test, oder legen Sie eine Datei namens test in den Ordner.</translation>
    </message>
    <message>
        <source>There is no test set, so a tenth of the rows (%1) was split off as one.</source>
        <translation>Es gibt keinen Testsatz, daher wurde ein Zehntel der Zeilen (%1) dafür abgetrennt.</translation>
    </message>
    <message>
        <source>The data brings its own validation rows, so data.validation takes none.</source>
        <translation>Die Daten bringen eigene Validierungszeilen mit, daher nimmt data.validation keine.</translation>
    </message>
    <message>
        <source>The clients&apos; rows never leave their ranks, so data.validation cannot take any. Set it to 0, or put a file called validation into the folder.</source>
        <translation>Die Zeilen der Clients verlassen ihre Ranks nie, daher kann data.validation keine nehmen. Setzen Sie es auf 0, oder legen Sie eine Datei namens validation in den Ordner.</translation>
    </message>
    <message>
        <source>data.validation takes %1 of the %2 training rows, which leaves none to train on. Try a fraction such as 0.1.</source>
        <translation>data.validation nimmt %1 der %2 Trainingszeilen, sodass keine zum Trainieren bleiben. Probieren Sie einen Anteil wie 0.1.</translation>
    </message>
    <message>
        <source>model.init was trained on this data, so only rows that it has not been trained on are held out, whatever the seed.</source>
        <translation>model.init wurde auf diesen Daten trainiert. Daher werden nur Zeilen zurückgehalten, mit denen es nicht trainiert wurde, unabhängig vom Seed.</translation>
    </message>
    <message>
        <source>federated.partition is %1, but “%2” does not say whose its rows are. That takes a table with a client column, or a folder with a file for each client.</source>
        <translation>federated.partition ist %1, aber „%2“ sagt nicht, wem die Zeilen gehören. Dazu braucht es eine Tabelle mit Client-Spalte oder einen Ordner mit einer Datei je Client.</translation>
    </message>
    <message>
        <source>The client “%1” has no row to train on.</source>
        <translation>Der Client „%1“ hat keine Zeile zum Trainieren.</translation>
    </message>
    <message>
        <source>Clients with no training row are left out: %1.</source>
        <translation>Clients ohne Trainingszeile entfallen: %1.</translation>
    </message>
    <message>
        <source>The clients, numbered from 0, are %1.</source>
        <translation>Die Clients, ab 0 nummeriert, sind %1.</translation>
    </message>
    <message>
        <source>The client “%1” has fewer than %2 rows, so its model would give them away. Take it out of the folder, or lower federated.min_rows.</source>
        <translation>Der Client „%1“ hat weniger als %2 Zeilen; sein Modell würde sie verraten. Nehmen Sie ihn aus dem Ordner oder senken Sie federated.min_rows.</translation>
    </message>
    <message>
        <source>Clients with fewer than federated.min_rows, %1, are left out, as their updates would give their rows away: %2.</source>
        <translation>Clients mit weniger Zeilen als federated.min_rows, %1, bleiben außen vor, da ihre Updates die Zeilen verraten würden: %2.</translation>
    </message>
    <message>
        <source>A client&apos;s numbers count as missing in a column where it has fewer than federated.min_rows, %1: %2.</source>
        <translation>Die Zahlen eines Clients gelten in einer Spalte als fehlend, in der er weniger als federated.min_rows, %1, hat: %2.</translation>
    </message>
    <message>
        <source>A category counts as missing unless one client has it in as many rows as federated.min_rows, %1.</source>
        <translation>Eine Kategorie gilt als fehlend, wenn kein Client sie in so vielen Zeilen wie federated.min_rows, %1, hat.</translation>
    </message>
    <message>
        <source>This is not an IDX file.</source>
        <translation>Dies ist keine IDX-Datei.</translation>
    </message>
    <message>
        <source>The file is cut short in its header.</source>
        <translation>Die Datei bricht in ihrem Kopf ab.</translation>
    </message>
    <message>
        <source>line %1: The header has %2 cells, but the row on line %3 has %4.</source>
        <translation>Zeile %1: Die Kopfzeile hat %2 Zellen, aber Zeile %3 hat %4.</translation>
    </message>
    <message>
        <source>If numbers have decimal commas, save the file with semicolons.</source>
        <translation>Haben die Zahlen Dezimalkommas, speichern Sie die Datei mit Semikolons.</translation>
    </message>
    <message>
        <source>The lines above line %1 are skipped as a title.</source>
        <translation>Die Zeilen vor Zeile %1 werden als Titel übersprungen.</translation>
    </message>
    <message>
        <source>Line %1 is skipped as part of the header.</source>
        <translation>Zeile %1 wird als Teil der Kopfzeile übersprungen.</translation>
    </message>
    <message>
        <source>@attribute or @data must come here, not “%1”.</source>
        <translation>Hier muss @attribute oder @data stehen, nicht „%1“.</translation>
    </message>
    <message>
        <source>The file has no rows.</source>
        <translation>Die Datei hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The row has a weight, which Paceline cannot apply.</source>
        <translation>Die Zeile hat ein Gewicht, das Paceline nicht anwenden kann.</translation>
    </message>
    <message>
        <source>A relational attribute has a table in each cell, which Paceline cannot learn.</source>
        <translation>Ein relationales Attribut hat in jeder Zelle eine Tabelle, was Paceline nicht lernen kann.</translation>
    </message>
    <message>
        <source>“%1” is not the number of an attribute.</source>
        <translation>„%1“ ist nicht die Nummer eines Attributs.</translation>
    </message>
    <message>
        <source>There is no header, so the columns go by their numbers, from 1.</source>
        <translation>Es gibt keine Kopfzeile; die Spalten heißen daher nach ihren Nummern, ab 1.</translation>
    </message>
    <message>
        <source>The header claims %1 rows of %2 numbers; the limits are %3 and %4.</source>
        <translation>Der Dateikopf nennt %1 Zeilen mit je %2 Zahlen; erlaubt sind %3 und %4.</translation>
    </message>
    <message>
        <source>The file is cut short: its header promises %1 rows.</source>
        <translation>Die Datei ist abgeschnitten: Ihr Kopf verspricht %1 Zeilen.</translation>
    </message>
    <message>
        <source>The file is longer than the %1 rows of its header.</source>
        <translation>Die Datei ist länger als die %1 Zeilen laut ihrem Kopf.</translation>
    </message>
    <message>
        <source>Row %1 holds a number that is not finite.</source>
        <translation>Zeile %1 enthält eine Zahl, die nicht endlich ist.</translation>
    </message>
    <message>
        <source>This file holds labels. Name the file of images, or their folder.</source>
        <translation>Diese Datei enthält Labels. Nennen Sie die Datei der Bilder oder deren Ordner.</translation>
    </message>
    <message>
        <source>Colour images must be stored as rows × height × width × channels.</source>
        <translation>Farbbilder müssen als Zeilen × Höhe × Breite × Kanäle gespeichert sein.</translation>
    </message>
    <message>
        <source>There is no label file beside it. The two must be named alike, as in train-images-idx3-ubyte and train-labels-idx1-ubyte.</source>
        <translation>Daneben liegt keine Label-Datei. Beide müssen ähnlich heißen, wie train-images-idx3-ubyte und train-labels-idx1-ubyte.</translation>
    </message>
    <message>
        <source>It has %1 labels, but “%2” has %3 rows.</source>
        <translation>Es gibt %1 Labels, aber „%2“ hat %3 Zeilen.</translation>
    </message>
    <message>
        <source>A class has fewer than %1 rows on this rank, and no other rank names it, so its name would give their labels away. Put a row of each class into the test file, set data.task to regression, or lower federated.min_rows.</source>
        <translation>Eine Klasse hat auf diesem Rank weniger als %1 Zeilen, und kein anderer Rank nennt sie; ihr Name würde deren Labels verraten. Legen Sie eine Zeile jeder Klasse in die Testdatei, setzen Sie data.task auf regression oder senken Sie federated.min_rows.</translation>
    </message>
    <message>
        <source>It has more than %1 different labels.</source>
        <translation>Es gibt mehr als %1 verschiedene Labels.</translation>
    </message>
    <message>
        <source>These classes have one row each, so check their spelling: %1.</source>
        <translation>Diese Klassen haben je nur eine Zeile; prüfen Sie ihre Schreibweise: %1.</translation>
    </message>
    <message>
        <source>The labels are whole numbers with %1 values, so they are taken as classes. data.task can make them a regression.</source>
        <translation>Die Labels sind ganze Zahlen mit %1 Werten und gelten daher als Klassen. data.task kann daraus eine Regression machen.</translation>
    </message>
    <message>
        <source>The characters of a text are classes, so data.task cannot be regression.</source>
        <translation>Die Zeichen eines Texts sind Klassen, daher kann data.task nicht regression sein.</translation>
    </message>
    <message>
        <source>A regression predicts numbers, but one label is “%1”.</source>
        <translation>Eine Regression sagt Zahlen vorher, aber ein Label ist „%1“.</translation>
    </message>
    <message>
        <source>The labels look like measurements, so this is a regression. data.task can make them classes.</source>
        <translation>Die Labels sehen wie Messwerte aus, also ist dies eine Regression. data.task kann daraus Klassen machen.</translation>
    </message>
    <message>
        <source>“%1” holds several data sets (%2). Name the files with data.source and data.test.</source>
        <translation>„%1“ enthält mehrere Datensätze (%2). Nennen Sie die Dateien mit data.source und data.test.</translation>
    </message>
    <message>
        <source>It is packed by a method that Paceline lacks, such as Deflate64, which Windows takes for large files (%1). Unpack it yourself.</source>
        <translation>Das Archiv ist mit einem Verfahren gepackt, das Paceline fehlt, etwa Deflate64, das Windows für große Dateien nimmt (%1). Entpacken Sie es selbst.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1). Fetch it again.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten (%1). Laden Sie sie erneut.</translation>
    </message>
    <message>
        <source>It is encrypted. Unpack it yourself, with its password.</source>
        <translation>Das Archiv ist verschlüsselt. Entpacken Sie es selbst mit seinem Passwort.</translation>
    </message>
    <message>
        <source>Each line must start with its label.</source>
        <translation>Jede Zeile muss mit ihrem Label beginnen.</translation>
    </message>
    <message>
        <source>A row has one label only, and decimals take a point.</source>
        <translation>Eine Zeile hat nur ein Label, und Dezimalzahlen haben einen Punkt.</translation>
    </message>
    <message>
        <source>Start a comment or a title with #.</source>
        <translation>Beginnen Sie einen Kommentar oder Titel mit #.</translation>
    </message>
    <message>
        <source>The label “%1” is not a number.</source>
        <translation>Das Label „%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is not of the form index:value.</source>
        <translation>„%1“ hat nicht die Form Index:Wert.</translation>
    </message>
    <message>
        <source>The index of “%1” is above the limit of %2.</source>
        <translation>Der Index von „%1“ liegt über der Grenze von %2.</translation>
    </message>
    <message>
        <source>The value of “%1” is not a number between -3.4e38 and 3.4e38.</source>
        <translation>Der Wert von „%1“ ist keine Zahl zwischen -3.4e38 und 3.4e38.</translation>
    </message>
    <message>
        <source>The index %1 appears twice.</source>
        <translation>Der Index %1 kommt zweimal vor.</translation>
    </message>
    <message>
        <source>It has the index 0, but the features of the training rows count from 1.</source>
        <translation>Es kommt der Index 0 vor, aber die Merkmale der Trainingszeilen zählen ab 1.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns.</source>
        <translation>Es gibt mehr als die erlaubten %1 Spalten.</translation>
    </message>
    <message>
        <source>Its %1 rows and %2 columns are nearly all empty. Remove what is not part of the table, or save sparse rows as LIBSVM.</source>
        <translation>Die %1 Zeilen und %2 Spalten sind fast alle leer. Entfernen Sie, was nicht zur Tabelle gehört, oder speichern Sie dünn besetzte Zeilen als LIBSVM.</translation>
    </message>
    <message>
        <source>Cells are separated by semicolons.</source>
        <translation>Die Zellen sind durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Cells are separated by tabs.</source>
        <translation>Die Zellen sind durch Tabulatoren getrennt.</translation>
    </message>
    <message>
        <source>Cells are separated by spaces.</source>
        <translation>Die Zellen sind durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Cells are separated by commas.</source>
        <translation>Die Zellen sind durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Cells are separated by “%1”.</source>
        <translation>Die Zellen sind durch „%1“ getrennt.</translation>
    </message>
    <message>
        <source>Row numbers and identifiers are left out, unless they are in data.keep: %1.</source>
        <translation>Zeilennummern und Kennungen werden weggelassen, sofern sie nicht in data.keep stehen: %1.</translation>
    </message>
    <message>
        <source>Text columns with very many different values are left out, unless they are in data.categorical: %1.</source>
        <translation>Textspalten mit sehr vielen verschiedenen Werten entfallen, sofern sie nicht in data.categorical stehen: %1.</translation>
    </message>
    <message>
        <source>The unit “%1” is dropped from the column “%2”.</source>
        <translation>Die Einheit „%1“ wird aus der Spalte „%2“ entfernt.</translation>
    </message>
    <message>
        <source>Numbers have a decimal comma.</source>
        <translation>Die Zahlen haben ein Dezimalkomma.</translation>
    </message>
    <message>
        <source>line %1: “%2” could be %3 or %4. Set data.decimal to comma or point.</source>
        <translation>Zeile %1: „%2“ könnte %3 oder %4 sein. Setzen Sie data.decimal auf comma oder point.</translation>
    </message>
    <message>
        <source>“%1” on line %2 is read as %3, not %4. data.decimal changes that.</source>
        <translation>„%1“ in Zeile %2 wird als %3 gelesen, nicht als %4. data.decimal ändert das.</translation>
    </message>
    <message>
        <source>line %1: The column “%2” holds dates, but “%3” is not one, or has its day and month the other way round. Correct it, add it to data.missing, or name the column in data.ignore.</source>
        <translation>Zeile %1: Die Spalte „%2“ enthält Datumsangaben, aber „%3“ ist keine oder hat Tag und Monat vertauscht. Korrigieren Sie den Wert, fügen Sie ihn zu data.missing hinzu oder nennen Sie die Spalte in data.ignore.</translation>
    </message>
    <message>
        <source>line %1: In the column “%2”, “%3” has another unit than the training rows. Convert it.</source>
        <translation>Zeile %1: In der Spalte „%2“ hat „%3“ eine andere Einheit als die Trainingszeilen. Rechnen Sie den Wert um.</translation>
    </message>
    <message>
        <source>“%1” on line %2 is read with the month first. data.dates changes that.</source>
        <translation>„%1“ in Zeile %2 wird mit dem Monat zuerst gelesen. data.dates ändert das.</translation>
    </message>
    <message>
        <source>Dates and times are read as numbers of days: %1.</source>
        <translation>Datums- und Zeitangaben werden als Anzahl von Tagen gelesen: %1.</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 rows.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Zeilen.</translation>
    </message>
    <message>
        <source>Rows without a label or a client are left out: %1, the first on line %2.</source>
        <translation>Zeilen ohne Label oder Client entfallen: %1, die erste ist Zeile %2.</translation>
    </message>
    <message>
        <source>Rows without a label are left out: %1, the first on line %2.</source>
        <translation>Zeilen ohne Label entfallen: %1, die erste ist Zeile %2.</translation>
    </message>
    <message>
        <source>If “%1” is a class, add it to data.not_missing.</source>
        <translation>Falls „%1“ eine Klasse ist, fügen Sie es zu data.not_missing hinzu.</translation>
    </message>
    <message>
        <source>The column “%1” has a different value in most rows, so it can hardly be the label.</source>
        <translation>Die Spalte „%1“ hat in den meisten Zeilen einen anderen Wert und kann daher kaum das Label sein.</translation>
    </message>
    <message>
        <source>The column “%1” holds dates, so it can hardly be the label.</source>
        <translation>Die Spalte „%1“ enthält Datumsangaben und kann daher kaum das Label sein.</translation>
    </message>
    <message>
        <source>The column “%1” numbers the rows, so it can hardly be the label.</source>
        <translation>Die Spalte „%1“ nummeriert die Zeilen und kann daher kaum das Label sein.</translation>
    </message>
    <message>
        <source>The column “%1” is empty in most rows, so it can hardly be the label.</source>
        <translation>Die Spalte „%1“ ist in den meisten Zeilen leer und kann daher kaum das Label sein.</translation>
    </message>
    <message>
        <source>Which is? Set data.label to one of %1.</source>
        <translation>Welche ist es? Setzen Sie data.label auf eine von diesen: %1.</translation>
    </message>
    <message>
        <source>Labels that are spelt in several ways are one class: %1.</source>
        <translation>Labels in mehreren Schreibweisen sind eine Klasse: %1.</translation>
    </message>
    <message>
        <source>line %1: The column “%2” holds numbers, but “%3” is not a number, or is too large. Correct it, add it to data.missing, or name the column in data.categorical or data.ignore.</source>
        <translation>Zeile %1: Die Spalte „%2“ enthält Zahlen, aber „%3“ ist keine Zahl oder zu groß. Korrigieren Sie den Wert, nehmen Sie ihn in data.missing auf, oder nennen Sie die Spalte in data.categorical oder data.ignore.</translation>
    </message>
    <message>
        <source>The column “%1” has more than %2 different values. Choose another %3.</source>
        <translation>Die Spalte „%1“ hat mehr als %2 verschiedene Werte. Wählen Sie für %3 eine andere.</translation>
    </message>
    <message>
        <source>The column “%1” has more than the limit of %2 categories.</source>
        <translation>Die Spalte „%1“ hat mehr als die erlaubten %2 Kategorien.</translation>
    </message>
    <message>
        <source>No row has a label in the column “%1”.</source>
        <translation>Keine Zeile hat in der Spalte „%1“ ein Label.</translation>
    </message>
    <message>
        <source>No row of “%1” has a feature.</source>
        <translation>Keine Zeile von „%1“ hat ein Merkmal.</translation>
    </message>
    <message>
        <source>The features are numbered from %1 to %2.</source>
        <translation>Die Merkmale sind von %1 bis %2 nummeriert.</translation>
    </message>
    <message>
        <source>The line is longer than the limit of %1 MiB.</source>
        <translation>Die Zeile ist länger als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Put a cell that contains the separator in quotes.</source>
        <translation>Setzen Sie eine Zelle, die das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Titles between the rows are skipped: %1, the first on line %2.</source>
        <translation>Überschriften zwischen den Zeilen werden übersprungen: %1, die erste in Zeile %2.</translation>
    </message>
    <message>
        <source>Comments and repeated headers are skipped: %1, the first on line %2.</source>
        <translation>Kommentare und wiederholte Kopfzeilen werden übersprungen: %1, zuerst in Zeile %2.</translation>
    </message>
    <message>
        <source>Is the line cut short?</source>
        <translation>Ist die Zeile abgeschnitten?</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed.</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>The lines from line %1 on are skipped as a total or a footnote.</source>
        <translation>Die Zeilen ab Zeile %1 werden als Summe oder Fußnote übersprungen.</translation>
    </message>
    <message>
        <source>These rows are generated, not real: random features, labelled by a hidden linear model with noise.</source>
        <translation>Diese Zeilen sind erzeugt, nicht echt: zufällige Merkmale, gelabelt von einem verborgenen linearen Modell mit Rauschen.</translation>
    </message>
    <message>
        <source>Rows with the same features as an earlier one stay on its side of each split: %1.</source>
        <translation>Zeilen mit denselben Merkmalen wie eine frühere bleiben bei jeder Aufteilung auf deren Seite: %1.</translation>
    </message>
    <message>
        <source>It reads CSV, Excel, Parquet, JSON, ARFF, LIBSVM, IDX, CIFAR, NumPy, folders of images and plain text.</source>
        <translation>Es liest CSV, Excel, Parquet, JSON, ARFF, LIBSVM, IDX, CIFAR, NumPy, Ordner mit Bildern und reinen Text.</translation>
    </message>
    <message>
        <source>Save the table as CSV or Parquet.</source>
        <translation>Speichern Sie die Tabelle als CSV oder Parquet.</translation>
    </message>
    <message>
        <source>In Python, numpy.savez(&quot;data.npz&quot;, x=features, y=labels) writes a file that it reads. Of CIFAR, take the binary version.</source>
        <translation>In Python schreibt numpy.savez(&quot;data.npz&quot;, x=features, y=labels) eine lesbare Datei. Nehmen Sie von CIFAR die binäre Version.</translation>
    </message>
    <message>
        <source>For images, name the folder that has a folder for each class.</source>
        <translation>Nennen Sie bei Bildern den Ordner, der einen Ordner je Klasse enthält.</translation>
    </message>
    <message>
        <source>“%1” is in no format that Paceline reads.</source>
        <translation>„%1“ hat kein Format, das Paceline liest.</translation>
    </message>
    <message>
        <source>The text is read as %1. If its letters are garbled, set data.encoding.</source>
        <translation>Der Text wird als %1 gelesen. Sind seine Zeichen verstümmelt, setzen Sie data.encoding.</translation>
    </message>
    <message>
        <source>“%1” has no labels, so it is left out. A finished run can predict them.</source>
        <translation>„%1“ hat keine Labels und wird daher weggelassen. Ein fertiger Lauf kann sie vorhersagen.</translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation>„%1“ ist leer.</translation>
    </message>
    <message>
        <source>%1 is ignored: this format has no named columns.</source>
        <translation>%1 wird ignoriert: Dieses Format hat keine benannten Spalten.</translation>
    </message>
    <message>
        <source>Folders and archives are nested more than %1 deep.</source>
        <translation>Ordner und Archive sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>federated.partition is files, so data.source must be a folder with a file or a folder for each client.</source>
        <translation>federated.partition ist files, also muss data.source ein Ordner mit einer Datei oder einem Ordner je Client sein.</translation>
    </message>
    <message>
        <source>The images are taken to have their channels first.</source>
        <translation>Es wird angenommen, dass bei den Bildern die Kanäle zuerst kommen.</translation>
    </message>
    <message>
        <source>Its shape is %1, but there must be one label for each of %2 rows.</source>
        <translation>Die Form ist %1, aber es muss ein Label für jede der %2 Zeilen geben.</translation>
    </message>
    <message>
        <source>Row %1 has several labels. A row has one, or is one-hot.</source>
        <translation>Zeile %1 hat mehrere Labels. Eine Zeile hat eines oder ist one-hot.</translation>
    </message>
    <message>
        <source>It has no labels. Name the arrays alike, as x_train and y_train, or give data.label the name of the labels&apos; array or the number of their column.</source>
        <translation>Es gibt keine Labels. Benennen Sie die Arrays passend, etwa x_train und y_train, oder geben Sie data.label den Namen des Label-Arrays oder die Nummer der Label-Spalte.</translation>
    </message>
    <message>
        <source>The labels of the array “%1” are in “%2”.</source>
        <translation>Die Labels des Arrays „%1“ stehen in „%2“.</translation>
    </message>
    <message>
        <source>The labels of the array “%1” are its column %2.</source>
        <translation>Die Labels des Arrays „%1“ sind dessen Spalte %2.</translation>
    </message>
    <message>
        <source>It is unclear which of its arrays (%1) are the rows and which the labels. Call them x and y, or name the labels with data.label.</source>
        <translation>Es ist unklar, welche der Arrays (%1) die Zeilen und welche die Labels sind. Nennen Sie sie x und y, oder geben Sie die Labels mit data.label an.</translation>
    </message>
    <message>
        <source>The rows of “%1” have the shape %2, but the training rows have %3.</source>
        <translation>Die Zeilen von „%1“ haben die Form %2, die Trainingszeilen aber %3.</translation>
    </message>
    <message>
        <source>The test rows have the class “%1”, which no training row has.</source>
        <translation>Die Testzeilen haben die Klasse „%1“, die in keiner Trainingszeile vorkommt.</translation>
    </message>
    <message>
        <source>No file can test a model of generated rows. Leave data.test out.</source>
        <translation>Keine Datei kann ein Modell erzeugter Zeilen testen. Lassen Sie data.test weg.</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” are named as held-out rows. Keep one of them in the folder.</source>
        <translation>Sowohl „%1“ als auch „%2“ sind als zurückgehaltene Zeilen benannt. Lassen Sie nur eines davon im Ordner.</translation>
    </message>
    <message>
        <source>“%1” holds no data file, and no folder of images.</source>
        <translation>„%1“ enthält weder eine Datendatei noch einen Ordner mit Bildern.</translation>
    </message>
    <message>
        <source>These files or folders are not read: %1.</source>
        <translation>Diese Dateien oder Ordner werden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>It has a folder of texts for each class, but Paceline does not classify texts. To learn them all as one plain text, set data.format to text.</source>
        <translation>Er hat für jede Klasse einen Ordner mit Texten, aber Paceline klassifiziert keine Texte. Um alle als einen reinen Text zu lernen, setzen Sie data.format auf text.</translation>
    </message>
    <message>
        <source>The test rows are from “%1”.</source>
        <translation>Die Testzeilen stammen aus „%1“.</translation>
    </message>
    <message>
        <source>The validation rows are from “%1”.</source>
        <translation>Die Validierungszeilen stammen aus „%1“.</translation>
    </message>
    <message>
        <source>Training rows are from “%1”, and test rows from “%2”.</source>
        <translation>Die Trainingszeilen stammen aus „%1“, die Testzeilen aus „%2“.</translation>
    </message>
    <message>
        <source>%1 names the class “%2”, but the classes are %3.</source>
        <translation>%1 nennt die Klasse „%2“, aber die Klassen sind %3.</translation>
    </message>
    <message>
        <source>The class “%1” is in both data.positive_classes and data.negative_classes.</source>
        <translation>Die Klasse „%1“ steht sowohl in data.positive_classes als auch in data.negative_classes.</translation>
    </message>
    <message>
        <source>data.positive_classes and data.negative_classes must each leave a class to the other, but one of them names every class.</source>
        <translation>data.positive_classes und data.negative_classes müssen einander je eine Klasse lassen, aber eines nennt alle Klassen.</translation>
    </message>
    <message>
        <source>The classes were merged into two: positive (%1) and negative (%2).</source>
        <translation>Die Klassen wurden zu zweien vereint: positiv (%1) und negativ (%2).</translation>
    </message>
    <message>
        <source>%1 training rows of other classes were left out.</source>
        <translation>Trainingszeilen anderer Klassen entfallen: %1.</translation>
    </message>
    <message>
        <source>“%1” is an input of run %2, by its %3. Write to another file.</source>
        <translation>„%1“ ist als %3 eine Eingabe von Lauf %2. Schreiben Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>“%1” would become a part of the data of run %2. Write to another folder.</source>
        <translation>„%1“ würde Teil der Daten von Lauf %2. Schreiben Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>“%1” is an experiment, a bundle or a database. Write to another file.</source>
        <translation>„%1“ ist ein Experiment, ein Paket oder eine Datenbank. Schreiben Sie in eine andere Datei.</translation>
    </message>
    <message>
        <source>“%1” is among Paceline&apos;s own files. Write to another place.</source>
        <translation>„%1“ gehört zu Pacelines eigenen Dateien. Schreiben Sie an einen anderen Ort.</translation>
    </message>
    <message>
        <source>“%1” is a folder. Name a file in it.</source>
        <translation>„%1“ ist ein Ordner. Nennen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>“%1” is not a database. Move it away, or set PACELINE_HOME to another folder.</source>
        <translation>„%1“ ist keine Datenbank. Verschieben Sie die Datei, oder setzen Sie PACELINE_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>“%1” is damaged. Restore it from a backup, or set PACELINE_HOME to another folder.</source>
        <translation>„%1“ ist beschädigt. Stellen Sie die Datei aus einer Sicherung wieder her, oder setzen Sie PACELINE_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>“%1” may only be read, so nothing in the history can change.</source>
        <translation>„%1“ darf nur gelesen werden; daher lässt sich im Verlauf nichts ändern.</translation>
    </message>
    <message>
        <source>Set PACELINE_HOME to another folder.</source>
        <translation>Setzen Sie PACELINE_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>its settings or results</source>
        <translation>seine Einstellungen oder Ergebnisse</translation>
    </message>
    <message>
        <source>There is no run %1. “paceline list” shows the runs.</source>
        <translation>Es gibt keinen Lauf %1. „paceline list“ zeigt die Läufe.</translation>
    </message>
    <message>
        <source>Run %1 has finished, so there is nothing to resume.</source>
        <translation>Lauf %1 ist fertig; es gibt nichts fortzusetzen.</translation>
    </message>
    <message>
        <source>Run %1 is already running.</source>
        <translation>Lauf %1 läuft bereits.</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>startet</translation>
    </message>
    <message>
        <source>The run&apos;s process was killed or crashed. Resume the run to go on from its last checkpoint.</source>
        <translation>Der Prozess des Laufs wurde beendet oder ist abgestürzt. Setzen Sie den Lauf fort, um am letzten Checkpoint weiterzumachen.</translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline (history format %2; this version reads up to %3). Update Paceline to open it.</source>
        <translation>„%1“ stammt von einer neueren Version von Paceline (Verlaufsformat %2; diese Version liest bis %3). Aktualisieren Sie Paceline, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>“%1” is not a Paceline history. Move it away, or set PACELINE_HOME to another folder.</source>
        <translation>„%1“ ist kein Paceline-Verlauf. Verschieben Sie die Datei, oder setzen Sie PACELINE_HOME auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Paceline was upgraded while the run was queued. Resume its study.</source>
        <translation>Paceline wurde aktualisiert, während der Lauf wartete. Setzen Sie seine Studie fort.</translation>
    </message>
    <message>
        <source>The history holds damaged points.</source>
        <translation>Der Verlauf enthält beschädigte Punkte.</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cannot start “%1”: %2.</source>
        <translation>„%1“ lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a run&apos;s number. “paceline list” shows the runs.</source>
        <translation>„%1“ ist keine Nummer eines Laufs. „paceline list“ zeigt die Läufe.</translation>
    </message>
    <message>
        <source>--layout must be long, wide or runs, not “%1”.</source>
        <translation>--layout muss long, wide oder runs sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Paceline runs training experiments and keeps their history.</source>
        <translation>Paceline führt Trainingsexperimente aus und bewahrt ihren Verlauf auf.</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>%1. Add --help to see how the command is used.</source>
        <translation>%1. Mit --help sehen Sie, wie der Befehl verwendet wird.</translation>
    </message>
    <message>
        <source>Print one JSON value</source>
        <translation>Einen JSON-Wert ausgeben</translation>
    </message>
    <message>
        <source>The run&apos;s number</source>
        <translation>Die Nummer des Laufs</translation>
    </message>
    <message>
        <source>Leave it running in the background</source>
        <translation>Im Hintergrund weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Run a run again, exactly</source>
        <translation>Einen Lauf exakt wiederholen</translation>
    </message>
    <message>
        <source>Go on from a run&apos;s checkpoint with other settings, as a new run</source>
        <translation>Vom Checkpoint eines Laufs mit anderen Einstellungen fortfahren, als neuer Lauf</translation>
    </message>
    <message>
        <source>Set the rate of a running run by hand</source>
        <translation>Die Lernrate eines aktiven Laufs von Hand setzen</translation>
    </message>
    <message>
        <source>The rate from now on</source>
        <translation>Die Lernrate ab jetzt</translation>
    </message>
    <message>
        <source>Also every other run of its study</source>
        <translation>Auch alle anderen Läufe seiner Studie</translation>
    </message>
    <message>
        <source>Run an experiment</source>
        <translation>Ein Experiment ausführen</translation>
    </message>
    <message>
        <source>Change an option; may be repeated</source>
        <translation>Eine Option ändern; mehrfach möglich</translation>
    </message>
    <message>
        <source>An experiment file or a preset; or, after all flags, -- and your own command</source>
        <translation>Eine Experimentdatei oder eine Vorlage; oder nach allen Schaltern -- und Ihr eigener Befehl</translation>
    </message>
    <message>
        <source>Pause a run at a checkpoint</source>
        <translation>Einen Lauf an einem Checkpoint pausieren</translation>
    </message>
    <message>
        <source>Stop a run at a checkpoint</source>
        <translation>Einen Lauf an einem Checkpoint stoppen</translation>
    </message>
    <message>
        <source>Go on with a paused, stopped or failed run</source>
        <translation>Einen pausierten, gestoppten oder fehlgeschlagenen Lauf fortsetzen</translation>
    </message>
    <message>
        <source>Where a file of the run has moved to; may be repeated</source>
        <translation>Wohin eine Datei des Laufs verschoben wurde; wiederholbar</translation>
    </message>
    <message>
        <source>Give a run&apos;s study more seeds or values, and run what is new</source>
        <translation>Der Studie eines Laufs weitere Seeds oder Werte geben und das Neue ausführen</translation>
    </message>
    <message>
        <source>As in study.seeds=[0,1,2]; may be repeated</source>
        <translation>Etwa study.seeds=[0,1,2]; wiederholbar</translation>
    </message>
    <message>
        <source>Work through the queued runs of studies, as after a restart</source>
        <translation>Die wartenden Läufe von Studien abarbeiten, etwa nach einem Neustart</translation>
    </message>
    <message>
        <source>List the runs</source>
        <translation>Die Läufe auflisten</translation>
    </message>
    <message>
        <source>List the archived runs instead</source>
        <translation>Stattdessen die archivierten Läufe auflisten</translation>
    </message>
    <message>
        <source>List the deleted runs instead</source>
        <translation>Stattdessen die gelöschten Läufe auflisten</translation>
    </message>
    <message>
        <source>Show a run&apos;s results and settings</source>
        <translation>Ergebnisse und Einstellungen eines Laufs anzeigen</translation>
    </message>
    <message>
        <source>The runs&apos; numbers; all runs if there are none</source>
        <translation>Die Nummern der Läufe; ohne Angabe alle</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output</source>
        <translation>Die zu schreibende Datei, oder - für die Standardausgabe</translation>
    </message>
    <message>
        <source>long (a row a point), wide (a row a step) or runs (a row a run)</source>
        <translation>long (eine Zeile je Punkt), wide (eine je Schritt) oder runs (eine je Lauf)</translation>
    </message>
    <message>
        <source>--client must be a client&apos;s number, from 0, not “%1”.</source>
        <translation>--client muss die Nummer eines Clients sein, ab 0, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” holds the rows. Write the predictions to another file.</source>
        <translation>„%1“ enthält die Zeilen. Schreiben Sie die Vorhersagen in eine andere Datei.</translation>
    </message>
    <message>
        <source>--preview must be a number of rows, not “%1”.</source>
        <translation>--preview muss eine Anzahl von Zeilen sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The rows have no labels, so there are no scores.</source>
        <translation>Die Zeilen haben keine Labels, daher gibt es keine Bewertung.</translation>
    </message>
    <message>
        <source>Take the weights with the best validation score, not the final ones</source>
        <translation>Die Gewichte mit dem besten Validierungswert nehmen, nicht die letzten</translation>
    </message>
    <message>
        <source>Take this client&apos;s model, of an ensemble or a tuning</source>
        <translation>Das Modell dieses Clients nehmen, aus einem Ensemble oder Tuning</translation>
    </message>
    <message>
        <source>Show what is read from a data file</source>
        <translation>Zeigen, was aus einer Datendatei gelesen wird</translation>
    </message>
    <message>
        <source>A file, a folder or a built-in name</source>
        <translation>Eine Datei, ein Ordner oder ein mitgelieferter Name</translation>
    </message>
    <message>
        <source>The label column of a table</source>
        <translation>Die Label-Spalte einer Tabelle</translation>
    </message>
    <message>
        <source>With --json, add sample images</source>
        <translation>Mit --json Beispielbilder hinzufügen</translation>
    </message>
    <message>
        <source>Show only a table&apos;s columns and its first rows</source>
        <translation>Nur die Spalten und ersten Zeilen einer Tabelle zeigen</translation>
    </message>
    <message>
        <source>Apply a run&apos;s model to new rows</source>
        <translation>Das Modell eines Laufs auf neue Zeilen anwenden</translation>
    </message>
    <message>
        <source>A file or a folder, with or without labels</source>
        <translation>Eine Datei oder ein Ordner, mit oder ohne Labels</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or by number from 1</source>
        <translation>Das Blatt einer Arbeitsmappe, per Name oder Nummer ab 1</translation>
    </message>
    <message>
        <source>Compare the answers with the rows&apos; own labels</source>
        <translation>Die Antworten mit den Labels der Zeilen vergleichen</translation>
    </message>
    <message>
        <source>With --json, give only the first N rows, with their cells</source>
        <translation>Mit --json nur die ersten N Zeilen ausgeben, samt ihren Zellen</translation>
    </message>
    <message>
        <source>Write a run&apos;s weights for PyTorch</source>
        <translation>Die Gewichte eines Laufs für PyTorch schreiben</translation>
    </message>
    <message>
        <source>Ends in .safetensors, or in .pt for a state dict</source>
        <translation>Endet auf .safetensors, oder auf .pt für ein State-Dict</translation>
    </message>
    <message>
        <source>List the built-in experiments</source>
        <translation>Die mitgelieferten Experimente auflisten</translation>
    </message>
    <message>
        <source>List the keys of an experiment</source>
        <translation>Die Schlüssel eines Experiments auflisten</translation>
    </message>
    <message>
        <source>Put --set before each KEY=VALUE.</source>
        <translation>Setzen Sie --set vor jedes KEY=VALUE.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>„%1“ wird hier nicht erwartet.</translation>
    </message>
    <message>
        <source>Add --help to see how the command is used.</source>
        <translation>Mit --help sehen Sie, wie der Befehl verwendet wird.</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>Namen: %1.</translation>
    </message>
    <message>
        <source>Range: %1.</source>
        <translation>Bereich: %1.</translation>
    </message>
    <message>
        <source>Each key with its default. A default may depend on the method and the optimiser.</source>
        <translation>Jeder Schlüssel mit seinem Standardwert. Dieser kann von Methode und Optimierer abhängen.</translation>
    </message>
    <message>
        <source>reading the data, %1%</source>
        <translation>liest die Daten, %1&#xa0;%</translation>
    </message>
    <message>
        <source>Run %1 failed. %2</source>
        <translation>Lauf %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>Name an experiment, as in “paceline run quickstart”, or a command, as in “paceline run -- python train.py”.</source>
        <translation>Nennen Sie ein Experiment, wie in „paceline run quickstart“, oder einen Befehl, wie in „paceline run -- python train.py“.</translation>
    </message>
    <message>
        <source>The method %1 takes no command after --.</source>
        <translation>Die Methode %1 nimmt nach -- keinen Befehl an.</translation>
    </message>
    <message>
        <source>Run %1 was not resumed. %2</source>
        <translation>Lauf %1 wurde nicht fortgesetzt. %2</translation>
    </message>
    <message>
        <source>“paceline resume %1” goes on with it.</source>
        <translation>„paceline resume %1“ setzt ihn fort.</translation>
    </message>
    <message>
        <source>Started run %1.</source>
        <translation>Lauf %1 gestartet.</translation>
    </message>
    <message>
        <source>A study starts its runs itself. Give it --ranks, without mpiexec or srun.</source>
        <translation>Eine Studie startet ihre Läufe selbst. Geben Sie ihr --ranks, ohne mpiexec oder srun.</translation>
    </message>
    <message>
        <source>Run %1 has processes of its own. Resume it without mpiexec or srun.</source>
        <translation>Lauf %1 hat eigene Prozesse. Setzen Sie ihn ohne mpiexec oder srun fort.</translation>
    </message>
    <message>
        <source>--ranks can change only for one run on this machine that has stopped or failed.</source>
        <translation>--ranks lässt sich nur für einen einzelnen gestoppten oder fehlgeschlagenen Lauf auf diesem Rechner ändern.</translation>
    </message>
    <message>
        <source>Run %1 is not running; its status is “%2”.</source>
        <translation>Lauf %1 läuft nicht; sein Status ist „%2“.</translation>
    </message>
    <message>
        <source>The request will be passed on once the link is back.</source>
        <translation>Die Anfrage wird weitergegeben, sobald die Verbindung wieder steht.</translation>
    </message>
    <message>
        <source>Run %1, “%2”: %3</source>
        <translation>Lauf %1, „%2“: %3</translation>
    </message>
    <message>
        <source>“%1” is not a safetensors file, or is cut short. In Python, safetensors.torch.save_file(model.state_dict(), &quot;weights.safetensors&quot;) writes one.</source>
        <translation>„%1“ ist keine safetensors-Datei oder ist abgeschnitten. In Python schreibt safetensors.torch.save_file(model.state_dict(), &quot;weights.safetensors&quot;) eine solche.</translation>
    </message>
    <message>
        <source>“%1” is damaged: it does not match its checksum.</source>
        <translation>„%1“ ist beschädigt: Die Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>The checkpoint “%1” is damaged. Delete it and resume, to repeat the run from its start.</source>
        <translation>Der Checkpoint „%1“ ist beschädigt. Löschen Sie ihn und setzen Sie fort, um den Lauf von vorn zu wiederholen.</translation>
    </message>
    <message>
        <source>The checkpoint “%1” was written by a newer version of Paceline. Update Paceline to resume it.</source>
        <translation>Der Checkpoint „%1“ stammt von einer neueren Version von Paceline. Aktualisieren Sie Paceline, um ihn fortzusetzen.</translation>
    </message>
    <message>
        <source>What was read at the new path is not the data that the run began with.</source>
        <translation>Was am neuen Pfad gelesen wurde, sind nicht die Daten, mit denen der Lauf begann.</translation>
    </message>
    <message>
        <source>If it has moved, “%1” goes on with it.</source>
        <translation>Wurde es verschoben, macht „%1“ damit weiter.</translation>
    </message>
    <message>
        <source>%1 training, %2 validation and %3 test rows of %4, for a regression.</source>
        <translation>%1 Trainings-, %2 Validierungs- und %3 Testzeilen der Form %4, für eine Regression.</translation>
    </message>
    <message>
        <source>%1 training, %2 validation and %3 test rows of %4, in %5 classes.</source>
        <translation>%1 Trainings-, %2 Validierungs- und %3 Testzeilen der Form %4, in %5 Klassen.</translation>
    </message>
    <message>
        <source>The model is no better than always answering the mean, which has an RMSE of %1.</source>
        <translation>Das Modell ist nicht besser, als immer mit dem Mittelwert zu antworten, was einen RMSE von %1 ergibt.</translation>
    </message>
    <message>
        <source>The model is no better than always answering “%1”, which is right for %2% of the test rows.</source>
        <translation>Das Modell ist nicht besser, als immer „%1“ zu antworten, was für %2 % der Testzeilen stimmt.</translation>
    </message>
    <message>
        <source>The data in “%1” has changed since the run began. Put the old data back, or start a new run.</source>
        <translation>Die Daten in „%1“ haben sich seit Beginn des Laufs geändert. Stellen Sie die alten Daten wieder her, oder starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Resumed from the checkpoint.</source>
        <translation>Vom Checkpoint fortgesetzt.</translation>
    </message>
    <message>
        <source>There is no checkpoint, so the run starts over.</source>
        <translation>Es gibt keinen Checkpoint, daher beginnt der Lauf von vorn.</translation>
    </message>
    <message>
        <source>The final weights are those of run %1, bit for bit.</source>
        <translation>Die finalen Gewichte gleichen Bit für Bit denen von Lauf %1.</translation>
    </message>
    <message>
        <source>The final weights differ from those of run %1.</source>
        <translation>Die finalen Gewichte weichen von denen des Laufs %1 ab.</translation>
    </message>
    <message>
        <source>The data has changed since.</source>
        <translation>Die Daten haben sich seither geändert.</translation>
    </message>
    <message>
        <source>Asynchronous workers can cause that, or other ranks, processors or versions.</source>
        <translation>Ursache können asynchrone Worker sein oder andere Ranks, Prozessoren oder Versionen.</translation>
    </message>
    <message>
        <source>Stopped at a checkpoint.</source>
        <translation>An einem Checkpoint gestoppt.</translation>
    </message>
    <message>
        <source>device is %1, but no CUDA GPU was found. Set device to cpu or auto.</source>
        <translation>device ist %1, aber es wurde keine CUDA-GPU gefunden. Setzen Sie device auf cpu oder auto.</translation>
    </message>
    <message>
        <source>device is %1, but this build&apos;s LibTorch has no CUDA. Set device to cpu or auto.</source>
        <translation>device ist %1, aber das LibTorch dieses Builds hat kein CUDA. Setzen Sie device auf cpu oder auto.</translation>
    </message>
    <message>
        <source>device is %1, but the last CUDA GPU here is cuda:%2.</source>
        <translation>device ist %1, aber die letzte CUDA-GPU hier ist cuda:%2.</translation>
    </message>
    <message>
        <source>model.kind lenet needs images of at least 16×16, but these are %1. Try mlp.</source>
        <translation>model.kind lenet braucht Bilder von mindestens 16×16, diese sind aber %1. Probieren Sie mlp.</translation>
    </message>
    <message>
        <source>The data is plain text, so set model.kind to lstm. If it is a table, set data.format to csv.</source>
        <translation>Die Daten sind Fließtext; setzen Sie model.kind also auf lstm. Sind sie eine Tabelle, setzen Sie data.format auf csv.</translation>
    </message>
    <message>
        <source>model.kind lstm needs plain text. Try mlp.</source>
        <translation>model.kind lstm braucht Fließtext. Probieren Sie mlp.</translation>
    </message>
    <message>
        <source>model.kind %1 needs images, but the rows are %2 plain features. Try mlp.</source>
        <translation>model.kind %1 braucht Bilder, aber die Zeilen sind %2 einfache Merkmale. Probieren Sie mlp.</translation>
    </message>
    <message>
        <source>data.crop and data.flip need images, but the rows are plain features.</source>
        <translation>data.crop und data.flip brauchen Bilder, aber die Zeilen sind einfache Merkmale.</translation>
    </message>
    <message>
        <source>It has no tensor “%1”. Check that [model] is the one it was saved from.</source>
        <translation>Es fehlt der Tensor „%1“. Prüfen Sie, ob [model] das Modell ist, aus dem gespeichert wurde.</translation>
    </message>
    <message>
        <source>“%1” has the shape %2, but the model needs %3.</source>
        <translation>„%1“ hat die Form %2, aber das Modell braucht %3.</translation>
    </message>
    <message>
        <source>“%1” holds a number that is not finite.</source>
        <translation>„%1“ enthält eine Zahl, die nicht endlich ist.</translation>
    </message>
    <message>
        <source>The model has no place for its tensor “%1”.</source>
        <translation>Das Modell hat keinen Platz für den Tensor „%1“.</translation>
    </message>
    <message>
        <source>The loss diverged during warm-up. Lower %1.</source>
        <translation>Der Verlust ist im Warm-up divergiert. Senken Sie %1.</translation>
    </message>
    <message>
        <source>The loss diverged even at the rate %1. Lower schedule.max_lr, or set optimizer.clip_norm.</source>
        <translation>Der Verlust ist selbst bei der Lernrate %1 divergiert. Senken Sie schedule.max_lr, oder setzen Sie optimizer.clip_norm.</translation>
    </message>
    <message>
        <source>Every trial diverged, down to the rate %1. Lower schedule.max_lr and schedule.min_lr.</source>
        <translation>Jeder Versuch ist divergiert, bis hinab zur Lernrate %1. Senken Sie schedule.max_lr und schedule.min_lr.</translation>
    </message>
    <message>
        <source>Stage %1: trial %2 of %3 wins, with the rate %4.</source>
        <translation>Phase %1: Versuch %2 von %3 gewinnt, mit der Lernrate %4.</translation>
    </message>
    <message>
        <source>Stage %1: the rate is %2, the highest that schedule.max_lr allows. A higher one may do better.</source>
        <translation>Phase %1: Die Rate ist %2, die höchste, die schedule.max_lr erlaubt. Eine höhere könnte besser sein.</translation>
    </message>
    <message>
        <source>Stage %1: the rate is %2, where climbing higher stopped paying.</source>
        <translation>Phase %1: Die Rate ist %2; weiter zu steigen lohnte sich nicht mehr.</translation>
    </message>
    <message>
        <source>Stage %1: the rate is %2, the highest that scored about as well as the best.</source>
        <translation>Phase %1: Die Rate ist %2, die höchste, die etwa so gut abschnitt wie die beste.</translation>
    </message>
    <message>
        <source>Stage %1: the climb began too high, so it starts again from the rate %2.</source>
        <translation>Phase %1: Der Anstieg begann zu hoch und startet daher neu bei der Rate %2.</translation>
    </message>
    <message>
        <source>Stage %1: the model has learnt nothing yet, so the rate climbs again, slowly, from %2.</source>
        <translation>Phase %1: Das Modell hat noch nichts gelernt, daher steigt die Rate erneut, langsam, ab %2.</translation>
    </message>
    <message>
        <source>Stage %1: every trial diverged, so the range is lowered to %2 to %3. Lower schedule.max_lr to start there.</source>
        <translation>Phase %1: Jeder Versuch divergierte, daher wird der Bereich auf %2 bis %3 gesenkt. Senken Sie schedule.max_lr, um dort zu beginnen.</translation>
    </message>
    <message>
        <source>The loss diverged or fell back to guessing. Going back to step %1 with the rate %2.</source>
        <translation>Der Verlust ist divergiert oder auf Zufallsniveau zurückgefallen. Zurück zu Schritt %1, mit der Lernrate %2.</translation>
    </message>
    <message>
        <source>Cooling down from the rate %1.</source>
        <translation>Cool-down ab der Lernrate %1.</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>Cool-down</translation>
    </message>
    <message>
        <source>warming up</source>
        <translation>Warm-up</translation>
    </message>
    <message>
        <source>stage %1, at the rate %2</source>
        <translation>Phase %1, Lernrate %2</translation>
    </message>
    <message>
        <source>stage %1, climbing at the rate %2</source>
        <translation>Phase %1, Anstieg bei der Rate %2</translation>
    </message>
    <message>
        <source>stage %1, trial %2 of %3</source>
        <translation>Phase %1, Versuch %2 von %3</translation>
    </message>
    <message>
        <source>The loss diverged at step %1. Lower %2, or set schedule.kind to search.</source>
        <translation>Der Verlust ist in Schritt %1 divergiert. Senken Sie %2, oder setzen Sie schedule.kind auf search.</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>The model has %1 parameters and trains on %2.</source>
        <translation>Das Modell hat %1 Parameter und trainiert auf %2.</translation>
    </message>
    <message>
        <source>The final loss, %1, is hardly better than guessing, or worse.</source>
        <translation>Der letzte Verlust, %1, ist kaum besser als Raten, oder schlechter.</translation>
    </message>
    <message>
        <source>The final loss, %1, is about that of guessing. Try another rate, or a longer run.</source>
        <translation>Der letzte Verlust, %1, liegt etwa auf Zufallsniveau. Probieren Sie eine andere Lernrate oder einen längeren Lauf.</translation>
    </message>
    <message>
        <source>Stopping early at step %1: validation %2 has not risen since step %3.</source>
        <translation>Vorzeitiger Stopp in Schritt %1: Der Validierungswert %2 ist seit Schritt %3 nicht gestiegen.</translation>
    </message>
    <message>
        <source>Stopping early at step %1: validation %2 has not reached %3.</source>
        <translation>Vorzeitiger Stopp in Schritt %1: Der Validierungswert %2 hat %3 nicht erreicht.</translation>
    </message>
    <message>
        <source>The model was clearly better on the validation rows at step %1 than at the end, so the run delivers that one.</source>
        <translation>Das Modell war auf den Validierungszeilen bei Schritt %1 deutlich besser als am Ende, daher liefert der Lauf dieses.</translation>
    </message>
    <message>
        <source>The final loss, %1, is far worse than guessing: the model has diverged or overfitted. Try a lower rate.</source>
        <translation>Der finale Verlust, %1, ist weit schlechter als Raten: Das Modell ist divergiert oder überangepasst. Probieren Sie eine niedrigere Lernrate.</translation>
    </message>
    <message>
        <source>sparse.l2 is 0, but the rate “decay” divides by it. Choose another sparse.rate.</source>
        <translation>sparse.l2 ist 0, aber der Plan „decay“ teilt dadurch. Wählen Sie ein anderes sparse.rate.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>Passes over the training rows, one row a step.</source>
        <translation>Durchgänge durch die Trainingszeilen, eine Zeile je Schritt.</translation>
    </message>
    <message>
        <source>Rate schedule</source>
        <translation>Lernratenplan</translation>
    </message>
    <message>
        <source>How the learning rate follows the step t, counted from 0.</source>
        <translation>Wie die Lernrate dem Schritt t folgt, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>Decay by epoch</source>
        <translation>Zerfall je Epoche</translation>
    </message>
    <message>
        <source>Decay: lr / (l2 · (t + τ))</source>
        <translation>Zerfall: lr / (l2 · (t + τ))</translation>
    </message>
    <message>
        <source>Bottou: lr / (1 + lr · l2 · t)</source>
        <translation>Bottou: lr / (1 + lr · l2 · t)</translation>
    </message>
    <message>
        <source>The lr of the schedule. The defaults suit rows of length 1.</source>
        <translation>Das lr des Plans. Die Standardwerte passen zu Zeilen der Länge 1.</translation>
    </message>
    <message>
        <source>Shift τ</source>
        <translation>Verschiebung τ</translation>
    </message>
    <message>
        <source>Added to t in the rate and the estimate. By default 1 / l2, so that the decaying rate starts at lr.</source>
        <translation>Wird in Lernrate und Schätzung zu t addiert. Standard ist 1 / l2, sodass die fallende Lernrate bei lr beginnt.</translation>
    </message>
    <message>
        <source>Suit the rate to the features</source>
        <translation>Rate an die Merkmale anpassen</translation>
    </message>
    <message>
        <source>Lowers the rate of each large feature, as if the rows had length 1. On by default, unless sparse.lr or sparse.tau is set.</source>
        <translation>Senkt die Rate jedes großen Merkmals, als hätten die Zeilen die Länge 1. Standardmäßig an, außer wenn sparse.lr oder sparse.tau gesetzt ist.</translation>
    </message>
    <message>
        <source>The rate is multiplied by this after each epoch.</source>
        <translation>Die Lernrate wird nach jeder Epoche hiermit multipliziert.</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2-Strafterm</translation>
    </message>
    <message>
        <source>The objective is the mean logistic loss + l2 · ‖w‖² / 2. By default 1 / rows.</source>
        <translation>Die Zielfunktion ist der mittlere logistische Verlust + l2 · ‖w‖² / 2. Standard ist 1 / Zeilen.</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>The weights that are measured and saved: the last, or an average over the steps.</source>
        <translation>Die Gewichte, die gemessen und gespeichert werden: die letzten oder ein Mittel über die Schritte.</translation>
    </message>
    <message>
        <source>The last weights</source>
        <translation>Die letzten Gewichte</translation>
    </message>
    <message>
        <source>Plain mean</source>
        <translation>Einfaches Mittel</translation>
    </message>
    <message>
        <source>Weighted by t + τ</source>
        <translation>Gewichtet mit t + τ</translation>
    </message>
    <message>
        <source>Weighted by (t + τ)²</source>
        <translation>Gewichtet mit (t + τ)²</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Takes the rows in a new random order in each epoch.</source>
        <translation>Nimmt die Zeilen in jeder Epoche in neuer zufälliger Reihenfolge.</translation>
    </message>
    <message>
        <source>Initial deviation</source>
        <translation>Anfängliche Streuung</translation>
    </message>
    <message>
        <source>The weights start from a normal distribution with this standard deviation.</source>
        <translation>Die Gewichte starten aus einer Normalverteilung mit dieser Standardabweichung.</translation>
    </message>
    <message>
        <source>Target objective</source>
        <translation>Zielwert</translation>
    </message>
    <message>
        <source>Stops once the objective is at or below this, and reports the time that took.</source>
        <translation>Stoppt, sobald die Zielfunktion höchstens diesen Wert hat, und meldet die benötigte Zeit.</translation>
    </message>
    <message>
        <source>Measurements an epoch</source>
        <translation>Messungen je Epoche</translation>
    </message>
    <message>
        <source>How often the objective is measured. Each time is a pass over the rows.</source>
        <translation>Wie oft die Zielfunktion gemessen wird. Jedes Mal ist ein Durchgang durch die Zeilen.</translation>
    </message>
    <message>
        <source>Find the optimum</source>
        <translation>Optimum bestimmen</translation>
    </message>
    <message>
        <source>Solves for the lowest objective first, so that charts show the distance to it.</source>
        <translation>Berechnet zuerst den kleinsten Wert der Zielfunktion, damit Diagramme den Abstand dazu zeigen.</translation>
    </message>
    <message>
        <source>sparse-sgd separates two classes, but the data has %1: %2. Name one side with data.positive_classes.</source>
        <translation>sparse-sgd trennt zwei Klassen, aber die Daten haben %1: %2. Nennen Sie eine Seite mit data.positive_classes.</translation>
    </message>
    <message>
        <source>Each image has the mean training image subtracted, and is then scaled to length 1.</source>
        <translation>Von jedem Bild wird das mittlere Trainingsbild abgezogen; dann wird es auf die Länge 1 skaliert.</translation>
    </message>
    <message>
        <source>compression.k covers all %1 features, so nothing is held back.</source>
        <translation>compression.k umfasst alle %1 Merkmale, daher wird nichts zurückgehalten.</translation>
    </message>
    <message>
        <source>The optimum is %1, found in %2 passes over the rows.</source>
        <translation>Das Optimum ist %1, gefunden in %2 Durchgängen durch die Zeilen.</translation>
    </message>
    <message>
        <source>The solver reached %1 in %2 passes; the optimum may be lower.</source>
        <translation>Der Löser hat in %2 Durchgängen %1 erreicht; das Optimum kann niedriger liegen.</translation>
    </message>
    <message>
        <source>The weights diverged by step %1. Lower sparse.lr, or raise sparse.tau if the rate is decay.</source>
        <translation>Die Gewichte sind bis Schritt %1 divergiert. Senken Sie sparse.lr, oder erhöhen Sie beim Plan decay sparse.tau.</translation>
    </message>
    <message>
        <source>The objective ended above that of weights of zero. The rate is probably too high: lower sparse.lr, or raise sparse.tau if the rate is decay.</source>
        <translation>Die Zielfunktion endete über ihrem Wert bei Gewichten von null. Die Lernrate ist wohl zu hoch: Senken Sie sparse.lr, oder erhöhen Sie beim Plan decay sparse.tau.</translation>
    </message>
    <message>
        <source>finding the optimum</source>
        <translation>bestimmt das Optimum</translation>
    </message>
    <message>
        <source>epoch %1 of %2</source>
        <translation>Epoche %1 von %2</translation>
    </message>
    <message>
        <source>The objective did not reach sparse.target, %1.</source>
        <translation>Die Zielfunktion hat sparse.target, %1, nicht erreicht.</translation>
    </message>
    <message>
        <source>Run %1 is in no study.</source>
        <translation>Lauf %1 gehört zu keiner Studie.</translation>
    </message>
    <message>
        <source>%1 of %2 runs have ended</source>
        <translation>%1 von %2 Läufen beendet</translation>
    </message>
    <message>
        <source>No run has the result “%1”. Check study.metric.</source>
        <translation>Kein Lauf hat das Ergebnis „%1“. Prüfen Sie study.metric.</translation>
    </message>
    <message>
        <source>The best is run %1, with %2 = %3: %4</source>
        <translation>Der beste ist Lauf %1 mit %2 = %3: %4</translation>
    </message>
    <message>
        <source>“paceline resume %1 --study” goes on with the study.</source>
        <translation>„paceline resume %1 --study“ setzt die Studie fort.</translation>
    </message>
    <message>
        <source>Queued the runs %1 to %2.</source>
        <translation>Die Läufe %1 bis %2 wurden eingereiht.</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Share of its rows</source>
        <translation>Anteil seiner Zeilen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Each client&apos;s label mix</source>
        <translation>Labels je Client</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Each client&apos;s rows</source>
        <translation>Zeilen je Client</translation>
    </message>
    <message>
        <source>There are too many clients and classes to preview.</source>
        <translation>Für eine Vorschau sind es zu viele Clients und Klassen.</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Die Daten werden gelesen…</translation>
    </message>
    <message>
        <source>List the values of %1, with commas between them.</source>
        <translation>Listen Sie die Werte von %1 auf, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The range of %1 needs both its ends.</source>
        <translation>Der Bereich von %1 braucht beide Enden.</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Mean of clients</source>
        <translation>Mittel der Clients</translation>
    </message>
    <message>
        <source>Lowest to highest</source>
        <translation>Minimum bis Maximum</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Ensemble</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Shard %1</source>
        <translation>Shard %1</translation>
    </message>
    <message>
        <source>Worker %1</source>
        <translation>Worker %1</translation>
    </message>
    <message>
        <source>The tester&apos;s score</source>
        <translation>Bewertung des Testers</translation>
    </message>
    <message>
        <source>The tester&apos;s accuracy</source>
        <translation>Genauigkeit laut Tester</translation>
    </message>
    <message>
        <source>Kept steps&apos; traffic by shard</source>
        <translation>Datenmenge je Shard (behalten)</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>Shard</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translation>Gepusht</translation>
    </message>
    <message>
        <source>Pulled</source>
        <translation>Gepullt</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>Pushes</translation>
    </message>
    <message>
        <source>Updates between pull and push</source>
        <translation>Updates zwischen Pull und Push</translation>
    </message>
    <message>
        <source>Updates missed, in bins of %1</source>
        <translation>Verpasste Updates, in Klassen zu %1</translation>
    </message>
    <message>
        <source>Each worker&apos;s label mix</source>
        <translation>Labels je Worker</translation>
    </message>
    <message>
        <source>Each worker&apos;s rows</source>
        <translation>Zeilen je Worker</translation>
    </message>
    <message>
        <source>Parameter server</source>
        <translation>Parameterserver</translation>
    </message>
    <message>
        <source>Objective − best known</source>
        <translation>Zielfunktion − Bestwert</translation>
    </message>
    <message>
        <source>Objective above the best known, by epoch</source>
        <translation>Abstand zum bekannten Bestwert, nach Epoche</translation>
    </message>
    <message>
        <source>Objective above the best known, by bytes</source>
        <translation>Abstand zum bekannten Bestwert, nach Bytes</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Konvergenz</translation>
    </message>
    <message>
        <source>Trials in the search space</source>
        <translation>Versuche im Suchraum</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Own draw</source>
        <translation>Eigene Ziehung</translation>
    </message>
    <message>
        <source>With the others&apos; prior</source>
        <translation>Mit Prior der anderen</translation>
    </message>
    <message>
        <source>From the others</source>
        <translation>Von den anderen</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>Aussortiert</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bester</translation>
    </message>
    <message>
        <source>Clients to show</source>
        <translation>Anzuzeigende Clients</translation>
    </message>
    <message>
        <source>All clients</source>
        <translation>Alle Clients</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bisher bester Wert</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>With the others&apos; vectors</source>
        <translation>Mit Vektoren der anderen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Best settings</source>
        <translation>Beste Einstellungen</translation>
    </message>
    <message>
        <source>Best settings so far</source>
        <translation>Bisher beste Einstellungen</translation>
    </message>
    <message>
        <source>Best settings of client %1</source>
        <translation>Beste Einstellungen von Client %1</translation>
    </message>
    <message>
        <source>Train with client %1&apos;s settings…</source>
        <translation>Mit den Einstellungen von Client %1 trainieren…</translation>
    </message>
    <message>
        <source>Opens a run with these settings in the form, to train on all clients&apos; rows</source>
        <translation>Öffnet einen Lauf mit diesen Einstellungen im Formular, zum Training auf den Zeilen aller Clients</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>Proxy share</source>
        <translation>Proxy-Anteil</translation>
    </message>
    <message>
        <source>The share of its rows that each client keeps aside for learning how to combine the models.</source>
        <translation>Der Anteil seiner Zeilen, den jeder Client zurücklegt, um das Kombinieren der Modelle zu lernen.</translation>
    </message>
    <message>
        <source>Shared starting weights</source>
        <translation>Gemeinsame Startgewichte</translation>
    </message>
    <message>
        <source>The server sends all clients the same starting weights. Otherwise each draws its own.</source>
        <translation>Der Server sendet allen Clients dieselben Startgewichte. Sonst zieht jeder seine eigenen.</translation>
    </message>
    <message>
        <source>model.init needs ensemble.shared_start to be true.</source>
        <translation>model.init setzt voraus, dass ensemble.shared_start true ist.</translation>
    </message>
    <message>
        <source>INT8 models for FENS</source>
        <translation>INT8-Modelle für FENS</translation>
    </message>
    <message>
        <source>Sends the models out to the clients with one byte a weight.</source>
        <translation>Sendet die Modelle mit einem Byte je Gewicht an die Clients.</translation>
    </message>
    <message>
        <source>Steps on the pooled rows</source>
        <translation>Schritte auf den vereinten Zeilen</translation>
    </message>
    <message>
        <source>Adam steps that train the linear and the neural rule.</source>
        <translation>Adam-Schritte, die die lineare und die neuronale Regel trainieren.</translation>
    </message>
    <message>
        <source>Neural rule&apos;s width</source>
        <translation>Breite der neuronalen Regel</translation>
    </message>
    <message>
        <source>Hidden units for each client.</source>
        <translation>Verborgene Einheiten je Client.</translation>
    </message>
    <message>
        <source>FENS width</source>
        <translation>FENS-Breite</translation>
    </message>
    <message>
        <source>FENS rounds</source>
        <translation>FENS-Runden</translation>
    </message>
    <message>
        <source>FedAdam rounds, of one local step each, that train the aggregator.</source>
        <translation>FedAdam-Runden mit je einem lokalen Schritt, die den Aggregator trainieren.</translation>
    </message>
    <message>
        <source>FENS batch size</source>
        <translation>FENS-Batchgröße</translation>
    </message>
    <message>
        <source>Proxy rows in a client&apos;s step.</source>
        <translation>Proxy-Zeilen im Schritt eines Clients.</translation>
    </message>
    <message>
        <source>FENS client rate</source>
        <translation>FENS-Client-Lernrate</translation>
    </message>
    <message>
        <source>The rate of a client&apos;s plain gradient step.</source>
        <translation>Die Lernrate des einfachen Gradientenschritts eines Clients.</translation>
    </message>
    <message>
        <source>FENS server rate</source>
        <translation>FENS-Server-Lernrate</translation>
    </message>
    <message>
        <source>The rate of the server&apos;s FedAdam step.</source>
        <translation>Die Lernrate des FedAdam-Schritts des Servers.</translation>
    </message>
    <message>
        <source>federated.algorithm scaffold needs optimizer.kind sgd, because it reads gradients from the steps.</source>
        <translation>federated.algorithm scaffold braucht optimizer.kind sgd, weil es die Gradienten aus den Schritten abliest.</translation>
    </message>
    <message>
        <source>federated.clients may be at most %1 for this method, where each client hears from every other.</source>
        <translation>federated.clients darf bei dieser Methode höchstens %1 sein, da jeder Client von jedem anderen hört.</translation>
    </message>
    <message>
        <source>federated.clients_per_round (%1) is above federated.clients (%2).</source>
        <translation>federated.clients_per_round (%1) liegt über federated.clients (%2).</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algorithmus</translation>
    </message>
    <message>
        <source>How clients train and how the server combines their updates.</source>
        <translation>Wie die Clients trainieren und wie der Server ihre Updates kombiniert.</translation>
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
        <translation>Auf wie viele Clients die Trainingszeilen verteilt werden.</translation>
    </message>
    <message>
        <source>Clients in a round</source>
        <translation>Clients je Runde</translation>
    </message>
    <message>
        <source>How many are drawn for each round: in a private run on average, and for FedBuff how many work at once. By default, all.</source>
        <translation>Wie viele je Runde gezogen werden: in einem privaten Lauf im Mittel, bei FedBuff wie viele zugleich arbeiten. Standardmäßig alle.</translation>
    </message>
    <message>
        <source>The rounds that are kept. A round is one step of the schedule and of the charts.</source>
        <translation>Die Runden, die behalten werden. Eine Runde ist ein Schritt des Plans und der Diagramme.</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>How the rows are dealt to clients, unless the data says whose they are.</source>
        <translation>Wie die Zeilen auf die Clients verteilt werden, sofern die Daten nicht sagen, wem sie gehören.</translation>
    </message>
    <message>
        <source>IID: alike</source>
        <translation>IID: gleichartig</translation>
    </message>
    <message>
        <source>Dirichlet: skewed labels</source>
        <translation>Dirichlet: schiefe Labels</translation>
    </message>
    <message>
        <source>By the client column</source>
        <translation>Nach der Client-Spalte</translation>
    </message>
    <message>
        <source>A file or folder for each client</source>
        <translation>Datei oder Ordner je Client</translation>
    </message>
    <message>
        <source>Dirichlet α</source>
        <translation>Dirichlet-α</translation>
    </message>
    <message>
        <source>The smaller it is, the fewer classes each client has.</source>
        <translation>Je kleiner, desto weniger Klassen hat jeder Client.</translation>
    </message>
    <message>
        <source>Fewest rows</source>
        <translation>Mindestzahl an Zeilen</translation>
    </message>
    <message>
        <source>A Dirichlet client with fewer is topped up from the largest. With clients&apos; files on several ranks, nothing leaves a rank that rests on fewer rows.</source>
        <translation>Ein Dirichlet-Client mit weniger wird aus dem größten aufgefüllt. Bei Client-Dateien auf mehreren Ranks verlässt nichts einen Rank, was auf weniger Zeilen beruht.</translation>
    </message>
    <message>
        <source>Clients&apos; validation share</source>
        <translation>Validierungsanteil der Clients</translation>
    </message>
    <message>
        <source>The share of its own rows that each client sets aside, to score the shared model and its own on.</source>
        <translation>Der Anteil seiner Zeilen, den jeder Client zurücklegt, um darauf das gemeinsame und sein eigenes Modell zu bewerten.</translation>
    </message>
    <message>
        <source>Local epochs</source>
        <translation>Lokale Epochen</translation>
    </message>
    <message>
        <source>A client&apos;s passes over its rows before it reports: one number, or [low, high] to draw from.</source>
        <translation>Durchgänge eines Clients durch seine Zeilen, bevor er berichtet: eine Zahl oder [von, bis] zum Ziehen.</translation>
    </message>
    <message>
        <source>Local steps</source>
        <translation>Lokale Schritte</translation>
    </message>
    <message>
        <source>Counts local work in steps instead of epochs: one number, or [low, high] to draw from.</source>
        <translation>Zählt die lokale Arbeit in Schritten statt Epochen: eine Zahl oder [von, bis] zum Ziehen.</translation>
    </message>
    <message>
        <source>Most local steps</source>
        <translation>Lokale Schritte höchstens</translation>
    </message>
    <message>
        <source>A cap on any client&apos;s local work. 0 sets none.</source>
        <translation>Eine Obergrenze für die lokale Arbeit jedes Clients. 0 setzt keine.</translation>
    </message>
    <message>
        <source>Proximal μ</source>
        <translation>Proximales μ</translation>
    </message>
    <message>
        <source>How hard FedProx pulls a client back towards the server&apos;s weights.</source>
        <translation>Wie stark FedProx einen Client zu den Gewichten des Servers zurückzieht.</translation>
    </message>
    <message>
        <source>Drop-outs</source>
        <translation>Ausfälle</translation>
    </message>
    <message>
        <source>The chance that a client drawn for a round never answers.</source>
        <translation>Die Wahrscheinlichkeit, dass ein für eine Runde gezogener Client nie antwortet.</translation>
    </message>
    <message>
        <source>Weighting</source>
        <translation>Gewichtung</translation>
    </message>
    <message>
        <source>How much each client&apos;s update counts.</source>
        <translation>Wie viel das Update jedes Clients zählt.</translation>
    </message>
    <message>
        <source>By the distinct rows it saw</source>
        <translation>Nach gesehenen Zeilen</translation>
    </message>
    <message>
        <source>By all its rows</source>
        <translation>Nach allen seinen Zeilen</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>Server rate</source>
        <translation>Server-Lernrate</translation>
    </message>
    <message>
        <source>What the server multiplies its step by.</source>
        <translation>Womit der Server seinen Schritt multipliziert.</translation>
    </message>
    <message>
        <source>Server momentum</source>
        <translation>Server-Momentum</translation>
    </message>
    <message>
        <source>The share of the server&apos;s last step that carries into its next.</source>
        <translation>Der Anteil des letzten Serverschritts, der in den nächsten übergeht.</translation>
    </message>
    <message>
        <source>Server β₁</source>
        <translation>Server-β₁</translation>
    </message>
    <message>
        <source>Decay of the server&apos;s running mean of the update.</source>
        <translation>Zerfall des gleitenden Mittels der Updates auf dem Server.</translation>
    </message>
    <message>
        <source>Server β₂</source>
        <translation>Server-β₂</translation>
    </message>
    <message>
        <source>Decay of the server&apos;s running size of the update.</source>
        <translation>Zerfall der gleitenden Größe der Updates auf dem Server.</translation>
    </message>
    <message>
        <source>Server τ</source>
        <translation>Server-τ</translation>
    </message>
    <message>
        <source>Keeps the server&apos;s divisor away from zero. The smaller it is, the more the server adapts.</source>
        <translation>Hält den Divisor des Servers von null fern. Je kleiner, desto stärker passt sich der Server an.</translation>
    </message>
    <message>
        <source>Clients and rounds</source>
        <translation>Clients und Runden</translation>
    </message>
    <message>
        <source>server.stragglers (%1) is above server.workers (%2).</source>
        <translation>server.stragglers (%1) liegt über server.workers (%2).</translation>
    </message>
    <message>
        <source>What a worker pushes: its update, its pull on a shared centre, or its whole weights.</source>
        <translation>Was ein Worker pusht: sein Update, seinen Zug an einem gemeinsamen Zentrum oder alle seine Gewichte.</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Downpour</translation>
    </message>
    <message>
        <source>EASGD: elastic averaging</source>
        <translation>EASGD: elastisches Mitteln</translation>
    </message>
    <message>
        <source>EAMSGD: elastic averaging with momentum</source>
        <translation>EAMSGD: mit Momentum</translation>
    </message>
    <message>
        <source>Single worker</source>
        <translation>Einzelner Worker</translation>
    </message>
    <message>
        <source>Workers</source>
        <translation>Worker</translation>
    </message>
    <message>
        <source>Each trains on a thread of its own, and they share the steps.</source>
        <translation>Jeder trainiert in einem eigenen Thread; die Schritte teilen sie sich.</translation>
    </message>
    <message>
        <source>Whether all workers draw from all rows, or how the rows are dealt to them.</source>
        <translation>Ob alle Worker aus allen Zeilen ziehen, oder wie die Zeilen auf sie verteilt werden.</translation>
    </message>
    <message>
        <source>Shared: all rows</source>
        <translation>Gemeinsam: alle Zeilen</translation>
    </message>
    <message>
        <source>The smaller it is, the fewer classes each worker has.</source>
        <translation>Je kleiner, desto weniger Klassen hat jeder Worker.</translation>
    </message>
    <message>
        <source>A worker with fewer is topped up from the largest.</source>
        <translation>Ein Worker mit weniger wird aus dem größten aufgefüllt.</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Shards</translation>
    </message>
    <message>
        <source>The parts that the parameters are cut into. Each serves one message at a time.</source>
        <translation>Die Teile, in die die Parameter zerlegt werden. Jeder bedient eine Nachricht nach der anderen.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>The local steps between a worker&apos;s pushes.</source>
        <translation>Die lokalen Schritte zwischen zwei Pushes eines Workers.</translation>
    </message>
    <message>
        <source>Moving rate α</source>
        <translation>Annäherungsrate α</translation>
    </message>
    <message>
        <source>The share of their distance by which a worker and the centre approach each other.</source>
        <translation>Der Anteil ihres Abstands, um den sich ein Worker und das Zentrum einander nähern.</translation>
    </message>
    <message>
        <source>Staleness bound</source>
        <translation>Staleness-Schranke</translation>
    </message>
    <message>
        <source>The most updates that may come between a worker&apos;s pull and its push. 0 trains in synchronous rounds. Left out, there is no bound.</source>
        <translation>So viele Updates dürfen höchstens zwischen Pull und Push eines Workers liegen. 0 trainiert in synchronen Runden. Ohne Angabe gibt es keine Schranke.</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>Nachzügler</translation>
    </message>
    <message>
        <source>How many workers, counted from the last, are slowed on purpose.</source>
        <translation>Wie viele Worker, vom letzten an gezählt, absichtlich gebremst werden.</translation>
    </message>
    <message>
        <source>Slowdown</source>
        <translation>Verlangsamung</translation>
    </message>
    <message>
        <source>How many times as long a straggler&apos;s step takes.</source>
        <translation>Wievielmal so lang der Schritt eines Nachzüglers dauert.</translation>
    </message>
    <message>
        <source>What a shard does with a push. Add takes finished updates, the others take gradients.</source>
        <translation>Was ein Shard mit einem Push macht. Addieren nimmt fertige Updates, die anderen nehmen Gradienten.</translation>
    </message>
    <message>
        <source>Add the update</source>
        <translation>Update addieren</translation>
    </message>
    <message>
        <source>Rule&apos;s rate</source>
        <translation>Lernrate der Regel</translation>
    </message>
    <message>
        <source>The rule&apos;s own learning rate. The schedule steers it in place of optimizer.lr.</source>
        <translation>Die eigene Lernrate der Regel. Der Plan steuert sie anstelle von optimizer.lr.</translation>
    </message>
    <message>
        <source>RMSProp runs</source>
        <translation>RMSProp läuft</translation>
    </message>
    <message>
        <source>Whether the shards keep one state for all workers, or each worker keeps its own.</source>
        <translation>Ob die Shards einen Zustand für alle Worker führen oder jeder Worker seinen eigenen.</translation>
    </message>
    <message>
        <source>On the shards</source>
        <translation>Auf den Shards</translation>
    </message>
    <message>
        <source>On each worker</source>
        <translation>Auf jedem Worker</translation>
    </message>
    <message>
        <source>Rule&apos;s momentum</source>
        <translation>Momentum der Regel</translation>
    </message>
    <message>
        <source>The share of RMSProp&apos;s last update that carries into the next.</source>
        <translation>Der Anteil des letzten RMSProp-Updates, der in das nächste übergeht.</translation>
    </message>
    <message>
        <source>Rule&apos;s ρ</source>
        <translation>ρ der Regel</translation>
    </message>
    <message>
        <source>Decay of the rule&apos;s running means.</source>
        <translation>Zerfall der gleitenden Mittel der Regel.</translation>
    </message>
    <message>
        <source>Rule&apos;s β₁</source>
        <translation>β₁ der Regel</translation>
    </message>
    <message>
        <source>Decay of the running mean of the pushes.</source>
        <translation>Zerfall des gleitenden Mittels der Pushes.</translation>
    </message>
    <message>
        <source>Rule&apos;s β₂</source>
        <translation>β₂ der Regel</translation>
    </message>
    <message>
        <source>Decay of the running size of the pushes.</source>
        <translation>Zerfall der gleitenden Größe der Pushes.</translation>
    </message>
    <message>
        <source>Step divisor</source>
        <translation>Schrittteiler</translation>
    </message>
    <message>
        <source>Adam&apos;s bias correction counts this many pushes as one step.</source>
        <translation>Adams Bias-Korrektur zählt so viele Pushes als einen Schritt.</translation>
    </message>
    <message>
        <source>Rate decay</source>
        <translation>Lernratenzerfall</translation>
    </message>
    <message>
        <source>Adagrad divides its rate by 1 + this × the pushes so far.</source>
        <translation>Adagrad teilt seine Lernrate durch 1 + diesen Wert × die bisherigen Pushes.</translation>
    </message>
    <message>
        <source>Rule&apos;s ε</source>
        <translation>ε der Regel</translation>
    </message>
    <message>
        <source>study.tune chooses each run&apos;s settings itself, so it goes without seeds, variants and a grid.</source>
        <translation>study.tune wählt die Einstellungen jedes Laufs selbst und verträgt daher weder Seeds noch Varianten oder ein Gitter.</translation>
    </message>
    <message>
        <source>study.tune scores runs on their validation rows, but data.validation is 0.</source>
        <translation>study.tune bewertet Läufe anhand ihrer Validierungszeilen, aber data.validation ist 0.</translation>
    </message>
    <message>
        <source>study.seeds lists %1 twice.</source>
        <translation>study.seeds nennt %1 zweimal.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Repeat of</source>
        <translation>Wiederholung von</translation>
    </message>
    <message>
        <source>Branch of</source>
        <translation>Zweig von</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Speicherplatz</translation>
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
        <translation>study.tune ist für die anderen Methoden: %1 stimmt selbst ab.</translation>
    </message>
    <message>
        <source>study.metric must name the script&apos;s metric to go by, as in val/loss.</source>
        <translation>study.metric muss die maßgebliche Metrik des Skripts nennen, etwa val/loss.</translation>
    </message>
    <message>
        <source>Set study.goal to min or max, to say whether “%1” should be low or high.</source>
        <translation>Setzen Sie study.goal auf min oder max, je nachdem, ob „%1“ niedrig oder hoch sein soll.</translation>
    </message>
    <message>
        <source>study.metric must not be of the test rows: a choice made by them would flatter the result.</source>
        <translation>study.metric darf nicht von den Testzeilen stammen: Eine Wahl nach ihnen würde das Ergebnis schönen.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>Repeats the experiment with each of these seeds, as a study.</source>
        <translation>Wiederholt das Experiment mit jedem dieser Seeds, als Studie.</translation>
    </message>
    <message>
        <source>Runs to tune in</source>
        <translation>Läufe fürs Tuning</translation>
    </message>
    <message>
        <source>Finds the best values of the options in tuning.space in this many runs, as a study.</source>
        <translation>Findet in so vielen Läufen die besten Werte der Optionen in tuning.space, als Studie.</translation>
    </message>
    <message>
        <source>Prune</source>
        <translation>Aussortieren</translation>
    </message>
    <message>
        <source>Stops the study&apos;s runs that lag behind the others, by successive halving.</source>
        <translation>Stoppt die Läufe der Studie, die hinter den anderen zurückbleiben, durch sukzessives Halbieren.</translation>
    </message>
    <message>
        <source>First comparison</source>
        <translation>Erster Vergleich</translation>
    </message>
    <message>
        <source>The step at which runs are first compared. By default, a ninth of a whole run.</source>
        <translation>Der Schritt, bei dem Läufe zum ersten Mal verglichen werden. Standardmäßig ein Neuntel eines ganzen Laufs.</translation>
    </message>
    <message>
        <source>What tuning and pruning go by. For the built-in methods, by default the validation loss.</source>
        <translation>Wonach sich Tuning und Aussortieren richten. Bei den eingebauten Methoden standardmäßig der Validierungsverlust.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Whether that metric should be low or high.</source>
        <translation>Ob diese Metrik niedrig oder hoch sein soll.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Am niedrigsten</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Am höchsten</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>Gleichzeitige Läufe</translation>
    </message>
    <message>
        <source>The study&apos;s next run waits while this many runs of studies are under way. By default as many as the cores have room for, up to 4; for tuning, one; for a script, one a GPU.</source>
        <translation>Der nächste Lauf der Studie wartet, solange so viele Läufe von Studien im Gang sind. Standardmäßig so viele, wie die Kerne zulassen, bis zu 4; beim Tuning einer; bei einem Skript einer je GPU.</translation>
    </message>
    <message>
        <source>tuning.space: %1 cannot be tuned with this method and these settings.</source>
        <translation>tuning.space: %1 lässt sich mit dieser Methode und diesen Einstellungen nicht abstimmen.</translation>
    </message>
    <message>
        <source>tuning.targets must list different clients from 0 to %1.</source>
        <translation>tuning.targets muss verschiedene Clients von 0 bis %1 nennen.</translation>
    </message>
    <message>
        <source>tuning.newcomers leaves nobody to learn from. Name only some clients in tuning.targets.</source>
        <translation>Mit tuning.newcomers bleibt niemand, von dem sich lernen ließe. Nennen Sie in tuning.targets nur einige Clients.</translation>
    </message>
    <message>
        <source>Search space</source>
        <translation>Suchraum</translation>
    </message>
    <message>
        <source>tuning.space must list the parameters to tune, as in %1.</source>
        <translation>tuning.space muss die abzustimmenden Parameter auflisten, wie in %1.</translation>
    </message>
    <message>
        <source>The options to tune, each with its range or its values.</source>
        <translation>Die abzustimmenden Optionen, jede mit ihrem Bereich oder ihren Werten.</translation>
    </message>
    <message>
        <source>Local iterations</source>
        <translation>Lokale Iterationen</translation>
    </message>
    <message>
        <source>Trials that each client runs alone, after its first points, before it shares a vector.</source>
        <translation>Versuche, die jeder Client nach seinen ersten Punkten allein ausführt, bevor er einen Vektor teilt.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>Trials that each target client runs with the others&apos; vectors, after its first points.</source>
        <translation>Versuche, die jeder Ziel-Client nach seinen ersten Punkten mit den Vektoren der anderen ausführt.</translation>
    </message>
    <message>
        <source>Target clients</source>
        <translation>Ziel-Clients</translation>
    </message>
    <message>
        <source>The clients that tune with the others&apos; help, counted from 0. By default, all.</source>
        <translation>Die Clients, die mit Hilfe der anderen abstimmen, ab 0 gezählt. Standardmäßig alle.</translation>
    </message>
    <message>
        <source>Targets are newcomers</source>
        <translation>Ziele sind Neulinge</translation>
    </message>
    <message>
        <source>The target clients skip the local phase, and share no vector.</source>
        <translation>Die Ziel-Clients überspringen die lokale Phase und teilen keinen Vektor.</translation>
    </message>
    <message>
        <source>Saved vectors</source>
        <translation>Gespeicherte Vektoren</translation>
    </message>
    <message>
        <source>The vectors.json of an earlier run, or its folder, to use instead of a local phase.</source>
        <translation>Die vectors.json eines früheren Laufs oder dessen Ordner, anstelle einer lokalen Phase.</translation>
    </message>
    <message>
        <source>What a trial maximises.</source>
        <translation>Was ein Versuch maximiert.</translation>
    </message>
    <message>
        <source>5 − validation loss</source>
        <translation>5 − Validierungsverlust</translation>
    </message>
    <message>
        <source>The drop in validation loss</source>
        <translation>Rückgang des Verlusts</translation>
    </message>
    <message>
        <source>Use of the others&apos; vectors</source>
        <translation>Nutzung fremder Vektoren</translation>
    </message>
    <message>
        <source>As a prior that the client&apos;s own trials confirm or overrule; or, as published, in turns, with the given chance of an own draw at iteration t.</source>
        <translation>Als Prior, den die eigenen Versuche des Clients bestätigen oder widerlegen; oder, wie veröffentlicht, abwechselnd, mit der angegebenen Wahrscheinlichkeit einer eigenen Ziehung in Iteration t.</translation>
    </message>
    <message>
        <source>As a prior</source>
        <translation>Als Prior</translation>
    </message>
    <message>
        <source>In turns, 1 − 1/t²</source>
        <translation>Abwechselnd, 1 − 1/t²</translation>
    </message>
    <message>
        <source>In turns, 1 − 1/√t</source>
        <translation>Abwechselnd, 1 − 1/√t</translation>
    </message>
    <message>
        <source>Feature seed</source>
        <translation>Seed der Merkmale</translation>
    </message>
    <message>
        <source>Decides the random features that all clients share.</source>
        <translation>Bestimmt die Zufallsmerkmale, die alle Clients teilen.</translation>
    </message>
    <message>
        <source>Shared features</source>
        <translation>Gemeinsame Merkmale</translation>
    </message>
    <message>
        <source>The length of each client&apos;s vector.</source>
        <translation>Die Länge des Vektors jedes Clients.</translation>
    </message>
    <message>
        <source>Shared length scale</source>
        <translation>Gemeinsame Längenskala</translation>
    </message>
    <message>
        <source>How smooth a client&apos;s vector takes its scores to be, in a space of width 1.</source>
        <translation>Für wie glatt der Vektor eines Clients dessen Bewertungen hält, in einem Raum der Breite 1.</translation>
    </message>
    <message>
        <source>Shared variance</source>
        <translation>Gemeinsame Varianz</translation>
    </message>
    <message>
        <source>The squared length of the features of any point.</source>
        <translation>Die quadrierte Länge der Merkmale eines jeden Punkts.</translation>
    </message>
    <message>
        <source>Shared noise</source>
        <translation>Gemeinsames Rauschen</translation>
    </message>
    <message>
        <source>The variance of the noise that a client&apos;s vector allows its scores.</source>
        <translation>Die Varianz des Rauschens, das der Vektor eines Clients seinen Bewertungen zugesteht.</translation>
    </message>
    <message>
        <source>First points</source>
        <translation>Erste Punkte</translation>
    </message>
    <message>
        <source>Trials before a client has a model of its own: random ones, or for a newcomer with a prior, the others&apos; favourites.</source>
        <translation>Versuche, bevor ein Client ein eigenes Modell hat: zufällige oder, bei einem Neuling mit Prior, die Favoriten der anderen.</translation>
    </message>
    <message>
        <source>Own features</source>
        <translation>Eigene Merkmale</translation>
    </message>
    <message>
        <source>Random features in a draw from a client&apos;s own Gaussian process.</source>
        <translation>Zufallsmerkmale in einer Ziehung aus dem eigenen Gauß-Prozess eines Clients.</translation>
    </message>
    <message>
        <source>Own length scale</source>
        <translation>Eigene Längenskala</translation>
    </message>
    <message>
        <source>Of the client&apos;s own process, until it is first refitted.</source>
        <translation>Des eigenen Prozesses eines Clients, bis er erstmals neu angepasst wird.</translation>
    </message>
    <message>
        <source>Own variance</source>
        <translation>Eigene Varianz</translation>
    </message>
    <message>
        <source>Own noise</source>
        <translation>Eigenes Rauschen</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>Exploration</translation>
    </message>
    <message>
        <source>Multiplies how far an own draw strays from the mean. 1 is plain Thompson sampling.</source>
        <translation>Vervielfacht, wie weit eine eigene Ziehung vom Mittel abweicht. 1 ist reines Thompson-Sampling.</translation>
    </message>
    <message>
        <source>Refit interval</source>
        <translation>Anpassungsintervall</translation>
    </message>
    <message>
        <source>Iterations between fits of those three by marginal likelihood. 0 never fits them.</source>
        <translation>Iterationen zwischen Anpassungen dieser drei per marginaler Likelihood. Bei 0 werden sie nie angepasst.</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Random points at which a draw is compared, before the best is refined.</source>
        <translation>Zufällige Punkte, an denen eine Ziehung verglichen wird, bevor der beste verfeinert wird.</translation>
    </message>
    <message>
        <source>“%1” is not expected for %2. An entry has key, low, high, and the flags log and integer.</source>
        <translation>„%1“ wird für %2 nicht erwartet. Ein Eintrag hat key, low, high und die Schalter log und integer.</translation>
    </message>
    <message>
        <source>A choice for %1 needs a list of at least two values, and no range.</source>
        <translation>Eine Auswahl für %1 braucht eine Liste von mindestens zwei Werten und keinen Bereich.</translation>
    </message>
    <message>
        <source>Each entry needs a key, and the numbers low and high or a list of values.</source>
        <translation>Jeder Eintrag braucht key sowie die Zahlen low und high oder eine Liste values.</translation>
    </message>
    <message>
        <source>%1 is not a number, so it has no range. List its values instead.</source>
        <translation>%1 ist keine Zahl und hat daher keinen Bereich. Listen Sie stattdessen die Werte auf.</translation>
    </message>
    <message>
        <source>The range of %1 is empty: low must be below high.</source>
        <translation>Der Bereich von %1 ist leer: low muss unter high liegen.</translation>
    </message>
    <message>
        <source>The range of %1 must be %2.</source>
        <translation>Der Bereich von %1 muss %2 sein.</translation>
    </message>
    <message>
        <source>The log range of %1 must start above 0.</source>
        <translation>Der logarithmische Bereich von %1 muss über 0 beginnen.</translation>
    </message>
    <message>
        <source>It must list 1 to %1 options, as in %2.</source>
        <translation>Er muss 1 bis %1 Optionen nennen, wie in %2.</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 ist zweimal genannt.</translation>
    </message>
    <message>
        <source>The study has %1 runs; the limit is %2.</source>
        <translation>Die Studie hat %1 Läufe; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>federated.clients is %1, but there are only %2 training rows.</source>
        <translation>federated.clients ist %1, aber es gibt nur %2 Trainingszeilen.</translation>
    </message>
    <message>
        <source>No client has a row to spare for ensemble.proxy. Lower federated.clients.</source>
        <translation>Kein Client hat eine Zeile für ensemble.proxy übrig. Senken Sie federated.clients.</translation>
    </message>
    <message>
        <source>The clients&apos; rows and labels stay on their ranks, so only the rules averaging and fens are applied.</source>
        <translation>Die Zeilen und Labels der Clients bleiben auf ihren Ranks; daher werden nur die Regeln averaging und fens angewandt.</translation>
    </message>
    <message>
        <source>%1 of %2 clients trained</source>
        <translation>%1 von %2 Clients trainiert</translation>
    </message>
    <message>
        <source>%1 on the final models</source>
        <translation>%1 auf den finalen Modellen</translation>
    </message>
    <message>
        <source>%1 on the best models</source>
        <translation>%1 auf den besten Modellen</translation>
    </message>
    <message>
        <source>Every client&apos;s loss diverged. Lower optimizer.lr.</source>
        <translation>Der Verlust jedes Clients ist divergiert. Senken Sie optimizer.lr.</translation>
    </message>
    <message>
        <source>Client %1 sent a model that is not finite, which is left out.</source>
        <translation>Client %1 hat ein Modell mit nicht endlichen Werten gesendet; es entfällt.</translation>
    </message>
    <message>
        <source>The rule %1 diverged, so its accuracy means nothing. Lower optimizer.lr.</source>
        <translation>Die Regel %1 ist divergiert, ihre Genauigkeit sagt daher nichts aus. Senken Sie optimizer.lr.</translation>
    </message>
    <message>
        <source>Round %1: these clients dropped out: %2.</source>
        <translation>Runde %1: Diese Clients sind ausgefallen: %2.</translation>
    </message>
    <message>
        <source>Round %1: these clients sent values that are not finite, and were left out: %2.</source>
        <translation>Runde %1: Diese Clients haben nicht endliche Werte gesendet und entfallen: %2.</translation>
    </message>
    <message>
        <source>Shard %1 failed. %2</source>
        <translation>Shard %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>Worker %1 failed, and no other is left. %2</source>
        <translation>Worker %1 ist fehlgeschlagen, und kein anderer ist übrig. %2</translation>
    </message>
    <message>
        <source>server.workers is %1, but there are only %2 training rows to deal to them.</source>
        <translation>server.workers ist %1, aber es gibt nur %2 Trainingszeilen zu verteilen.</translation>
    </message>
    <message>
        <source>Worker %1 failed, and the others take over its steps. %2</source>
        <translation>Worker %1 ist fehlgeschlagen; die anderen übernehmen seine Schritte. %2</translation>
    </message>
    <message>
        <source>server.shards is %1, but the model has only %2 parameters. Use at most that many.</source>
        <translation>server.shards ist %1, aber das Modell hat nur %2 Parameter. Verwenden Sie höchstens so viele.</translation>
    </message>
    <message>
        <source>Client %1 has no rows to validate its trials on. Raise federated.client_validation or federated.min_rows, or lower federated.clients.</source>
        <translation>Client %1 hat keine Zeilen, um seine Versuche zu validieren. Erhöhen Sie federated.client_validation oder federated.min_rows, oder senken Sie federated.clients.</translation>
    </message>
    <message>
        <source>searching together, %1 of %2 trials</source>
        <translation>gemeinsame Suche, %1 von %2 Versuchen</translation>
    </message>
    <message>
        <source>searching alone, %1 of %2 trials</source>
        <translation>Suche allein, %1 von %2 Versuchen</translation>
    </message>
    <message>
        <source>Every trial diverged. Lower the ranges in tuning.space.</source>
        <translation>Jeder Versuch ist divergiert. Senken Sie die Bereiche in tuning.space.</translation>
    </message>
    <message>
        <source>There is no vector but its own for client %1, so it tunes alone.</source>
        <translation>Für Client %1 gibt es nur den eigenen Vektor, daher stimmt er allein ab.</translation>
    </message>
    <message>
        <source>A host needs a name of up to 200 characters on one line, other than “local”.</source>
        <translation>Ein Host braucht einen einzeiligen Namen von bis zu 200 Zeichen, der nicht „local“ ist.</translation>
    </message>
    <message>
        <source>The host&apos;s folder must be a path on one line.</source>
        <translation>Der Ordner des Hosts muss ein einzeiliger Pfad sein.</translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline.</source>
        <translation>„%1“ stammt von einer neueren Version von Paceline.</translation>
    </message>
    <message>
        <source>The host&apos;s set-up must be one line of up to 4,000 characters.</source>
        <translation>Die Einrichtung des Hosts muss eine Zeile von höchstens 4.000 Zeichen sein.</translation>
    </message>
    <message>
        <source>“%1” is no list of hosts: %2</source>
        <translation>„%1“ ist keine Liste von Hosts: %2</translation>
    </message>
    <message>
        <source>There is no host “%1”. “paceline hosts” shows them.</source>
        <translation>Es gibt keinen Host „%1“. „paceline hosts“ zeigt alle.</translation>
    </message>
    <message>
        <source>The host “%1” was removed, and the run may still be at work there. Add the host and resume the run to follow it again.</source>
        <translation>Der Host „%1“ wurde entfernt, und der Lauf arbeitet dort vielleicht noch. Fügen Sie den Host hinzu und setzen Sie den Lauf fort, um ihn wieder zu verfolgen.</translation>
    </message>
    <message>
        <source>The vectors in “%1” were made with %2 = %3, but this run has %4. Set it back, or leave tuning.vectors out.</source>
        <translation>Die Vektoren in „%1“ entstanden mit %2 = %3, aber dieser Lauf hat %4. Setzen Sie den Wert zurück, oder lassen Sie tuning.vectors weg.</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is not the vectors.json of a federated-tuning run.</source>
        <translation>„%1“ ist beschädigt oder nicht die vectors.json eines Laufs mit federated-tuning.</translation>
    </message>
    <message>
        <source>Worker %1 failed. %2</source>
        <translation>Worker %1 ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>Name at least one run by its number. “paceline list” shows the runs.</source>
        <translation>Nennen Sie mindestens einen Lauf mit seiner Nummer. „paceline list“ zeigt die Läufe.</translation>
    </message>
    <message>
        <source>Say which tags to change, with --add TAG or --remove TAG.</source>
        <translation>Geben Sie mit --add TAG oder --remove TAG an, welche Tags sich ändern sollen.</translation>
    </message>
    <message>
        <source>Moved to the bin. For %1 days, “paceline restore %2” undoes that.</source>
        <translation>In den Papierkorb verschoben. „paceline restore %2“ macht das %1 Tage lang rückgängig.</translation>
    </message>
    <message>
        <source>The runs&apos; numbers</source>
        <translation>Die Nummern der Läufe</translation>
    </message>
    <message>
        <source>Give a run another name</source>
        <translation>Einen Lauf umbenennen</translation>
    </message>
    <message>
        <source>The new name</source>
        <translation>Der neue Name</translation>
    </message>
    <message>
        <source>Replace a run&apos;s notes</source>
        <translation>Die Notizen eines Laufs ersetzen</translation>
    </message>
    <message>
        <source>The notes</source>
        <translation>Die Notizen</translation>
    </message>
    <message>
        <source>Add or remove tags</source>
        <translation>Tags hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>A tag to add; may be repeated</source>
        <translation>Ein hinzuzufügendes Tag; mehrfach möglich</translation>
    </message>
    <message>
        <source>A tag to remove; may be repeated</source>
        <translation>Ein zu entfernendes Tag; mehrfach möglich</translation>
    </message>
    <message>
        <source>Keep runs, but leave them out of the list</source>
        <translation>Läufe behalten, aber aus der Liste nehmen</translation>
    </message>
    <message>
        <source>Move runs to the bin</source>
        <translation>Läufe in den Papierkorb verschieben</translation>
    </message>
    <message>
        <source>Remove them at once; this cannot be undone</source>
        <translation>Sie sofort entfernen; das lässt sich nicht rückgängig machen</translation>
    </message>
    <message>
        <source>Bring runs back from the bin or the archive</source>
        <translation>Läufe aus dem Papierkorb oder dem Archiv zurückholen</translation>
    </message>
    <message>
        <source>%1 must be a whole number, not “%2”.</source>
        <translation>%1 muss eine ganze Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>Submit with sbatch; the next six imply it</source>
        <translation>Mit sbatch einreichen; die nächsten sechs schließen das ein</translation>
    </message>
    <message>
        <source>Slurm&apos;s partition</source>
        <translation>Die Slurm-Partition</translation>
    </message>
    <message>
        <source>The Slurm account to charge</source>
        <translation>Das zu belastende Slurm-Konto</translation>
    </message>
    <message>
        <source>Slurm nodes, with a rank or more on each</source>
        <translation>Slurm-Knoten, jeder mit mindestens einem Rank</translation>
    </message>
    <message>
        <source>GPUs on each Slurm node</source>
        <translation>GPUs auf jedem Slurm-Knoten</translation>
    </message>
    <message>
        <source>Slurm&apos;s time limit, as in 90 (minutes) or 4:00:00</source>
        <translation>Das Zeitlimit von Slurm, etwa 90 (Minuten) oder 4:00:00</translation>
    </message>
    <message>
        <source>Passed to sbatch as it is, as in --mem=16G; may be repeated</source>
        <translation>Geht unverändert an sbatch, etwa --mem=16G; wiederholbar</translation>
    </message>
    <message>
        <source>Run on a host or any ssh destination; a study spreads over several, “local” among them</source>
        <translation>Auf einem Host oder beliebigen ssh-Ziel ausführen; eine Studie verteilt sich auf mehrere, auch „local“</translation>
    </message>
    <message>
        <source>List the files of a script that a host gets, and run nothing</source>
        <translation>Die Dateien eines Skripts auflisten, die ein Host erhält, und nichts ausführen</translation>
    </message>
    <message>
        <source>Run as that many MPI processes</source>
        <translation>Mit so vielen MPI-Prozessen ausführen</translation>
    </message>
    <message>
        <source>Further machines for the ranks</source>
        <translation>Weitere Rechner für die Ranks</translation>
    </message>
    <message>
        <source>Under your own mpiexec or srun, a run stays in the foreground on those ranks.</source>
        <translation>Unter Ihrem eigenen mpiexec oder srun bleibt ein Lauf auf diesen Ranks im Vordergrund.</translation>
    </message>
    <message>
        <source>--ranks is %1, but the launcher has started %2.</source>
        <translation>--ranks ist %1, aber der Starter hat %2 gestartet.</translation>
    </message>
    <message>
        <source>%1 is required, as in: paceline serve-autolrs --min_lr 1e-3 --max_lr 1 --port 12315</source>
        <translation>%1 ist erforderlich, wie in: paceline serve-autolrs --min_lr 1e-3 --max_lr 1 --port 12315</translation>
    </message>
    <message>
        <source>%1 must be a number above 0, not “%2”.</source>
        <translation>%1 muss eine Zahl über 0 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>--min_lr (%1) is above --max_lr (%2).</source>
        <translation>--min_lr (%1) liegt über --max_lr (%2).</translation>
    </message>
    <message>
        <source>Search the learning rate for your own training scripts</source>
        <translation>Die Lernrate für Ihre eigenen Trainingsskripte suchen</translation>
    </message>
    <message>
        <source>The lowest rate to try</source>
        <translation>Die niedrigste zu probierende Lernrate</translation>
    </message>
    <message>
        <source>The highest rate to try</source>
        <translation>Die höchste zu probierende Lernrate</translation>
    </message>
    <message>
        <source>The TCP port, by habit 12315; 0 takes any free one</source>
        <translation>Der TCP-Port, üblich ist 12315; 0 nimmt einen freien</translation>
    </message>
    <message>
        <source>The address to listen on</source>
        <translation>Die Adresse, auf der gelauscht wird</translation>
    </message>
    <message>
        <source>How many connections form one training job</source>
        <translation>Wie viele Verbindungen einen Trainingsjob bilden</translation>
    </message>
    <message>
        <source>Also serve the other users of this machine</source>
        <translation>Auch die anderen Benutzer dieses Rechners bedienen</translation>
    </message>
    <message>
        <source>“%1” is written.</source>
        <translation>„%1“ wurde geschrieben.</translation>
    </message>
    <message>
        <source>The file was not written.</source>
        <translation>Die Datei wurde nicht geschrieben.</translation>
    </message>
    <message>
        <source>Writing “%1”…</source>
        <translation>„%1“ wird geschrieben…</translation>
    </message>
    <message>
        <source>Export weights</source>
        <translation>Gewichte exportieren</translation>
    </message>
    <message>
        <source>PyTorch state dict (*.pt)</source>
        <translation>PyTorch-State-Dict (*.pt)</translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation>Safetensors (*.safetensors)</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>Vorhersagen speichern</translation>
    </message>
    <message>
        <source>There is a host named “%1” already.</source>
        <translation>Es gibt schon einen Host namens „%1“.</translation>
    </message>
    <message>
        <source>Find a result or setting</source>
        <translation>Ergebnis oder Einstellung suchen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>“%1” failed</source>
        <translation>„%1“ ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>“%1” has finished</source>
        <translation>„%1“ ist fertig</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>Genutzte Kerne</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Resident memory</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Belegter Speicher</translation>
    </message>
    <message>
        <source>schedule.manual lists rising steps with positive rates, as in “500: 0.01, 900: 0.001”. “%1” does not fit.</source>
        <translation>schedule.manual nennt aufsteigende Schritte mit positiven Lernraten, wie in „500: 0.01, 900: 0.001“. „%1“ passt nicht.</translation>
    </message>
    <message>
        <source>“%1”, line %2: expected a step above the last one and a rate, not “%3”.</source>
        <translation>„%1“, Zeile %2: Erwartet waren ein Schritt nach dem vorigen und eine Lernrate, nicht „%3“.</translation>
    </message>
    <message>
        <source>“%1” holds no schedule: it needs rows under the columns step and lr. “paceline export ID --schedule FILE” writes one.</source>
        <translation>„%1“ enthält keinen Plan: Nötig sind Zeilen unter den Spalten step und lr. „paceline export ID --schedule FILE“ schreibt einen.</translation>
    </message>
    <message>
        <source>data.label can only choose between the fine and the coarse classes of CIFAR-100.</source>
        <translation>data.label kann nur zwischen den feinen und den groben Klassen von CIFAR-100 wählen.</translation>
    </message>
    <message>
        <source>The file is cut short in image %1.</source>
        <translation>Die Datei bricht in Bild %1 ab.</translation>
    </message>
    <message>
        <source>The label of image %1 is none of CIFAR&apos;s.</source>
        <translation>Das Label von Bild %1 gibt es in CIFAR nicht.</translation>
    </message>
    <message>
        <source>This is CIFAR-10.</source>
        <translation>Dies ist CIFAR-10.</translation>
    </message>
    <message>
        <source>This is CIFAR-100, with its coarse classes.</source>
        <translation>Dies ist CIFAR-100 mit seinen groben Klassen.</translation>
    </message>
    <message>
        <source>This is CIFAR-100, with its fine classes. data.label can be coarse.</source>
        <translation>Dies ist CIFAR-100 mit seinen feinen Klassen. data.label kann coarse sein.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 clients.</source>
        <translation>Es gibt mehr als die erlaubten %1 Clients.</translation>
    </message>
    <message>
        <source>Its format is %1, but that of the first file is %2. Keep only the data in the folder, or name one file.</source>
        <translation>Das Format ist %1, das der ersten Datei aber %2. Lassen Sie nur die Daten im Ordner, oder nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Its rows have the shape %1, but those of the first file have %2.</source>
        <translation>Die Zeilen haben die Form %1, die der ersten Datei aber %2.</translation>
    </message>
    <message>
        <source>It has a file for each client, so set federated.partition to files, not column.</source>
        <translation>Es gibt eine Datei je Client; setzen Sie federated.partition daher auf files, nicht column.</translation>
    </message>
    <message>
        <source>These files have columns that the first lacks, which are left out: %1.</source>
        <translation>Diese Dateien haben Spalten, die der ersten fehlen und die weggelassen werden: %1.</translation>
    </message>
    <message>
        <source>Columns that not every file has are left out: %1.</source>
        <translation>Spalten, die nicht jede Datei hat, werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>More files have notes of their own, which paceline inspect shows: %1.</source>
        <translation>Weitere Dateien haben eigene Hinweise, die paceline inspect zeigt: %1.</translation>
    </message>
    <message>
        <source>The clients&apos; own test rows are joined into one test set.</source>
        <translation>Die eigenen Testzeilen der Clients werden zu einem Testsatz vereint.</translation>
    </message>
    <message>
        <source>The clients&apos; own validation rows are left out, and on several ranks their test rows too.</source>
        <translation>Die eigenen Validierungszeilen der Clients werden weggelassen, auf mehreren Ranks auch ihre Testzeilen.</translation>
    </message>
    <message>
        <source>Each of the %1 files or folders is a client.</source>
        <translation>Jede der %1 Dateien bzw. jeder Ordner ist ein Client.</translation>
    </message>
    <message>
        <source>The rows of %1 files or folders are joined. With federated.partition = files, each is a client.</source>
        <translation>Die Zeilen von %1 Dateien oder Ordnern werden vereint. Mit federated.partition = files bilden sie je einen Client.</translation>
    </message>
    <message>
        <source>The data has %1 clients, but this method takes at most %2.</source>
        <translation>Die Daten haben %1 Clients, aber diese Methode nimmt höchstens %2.</translation>
    </message>
    <message>
        <source>No column is left to learn from.</source>
        <translation>Es bleibt keine Spalte, aus der sich lernen ließe.</translation>
    </message>
    <message>
        <source>Empty columns are left out: %1.</source>
        <translation>Leere Spalten entfallen: %1.</translation>
    </message>
    <message>
        <source>Text columns are one-hot encoded, with a feature for each category: %1.</source>
        <translation>Textspalten werden one-hot-kodiert, mit einem Merkmal je Kategorie: %1.</translation>
    </message>
    <message>
        <source>Missing numbers are filled with the mean of the training rows: %1.</source>
        <translation>Fehlende Zahlen werden mit dem Mittel der Trainingszeilen gefüllt: %1.</translation>
    </message>
    <message>
        <source>Missing categories are filled with zeros: %1.</source>
        <translation>Fehlende Kategorien werden mit Nullen gefüllt: %1.</translation>
    </message>
    <message>
        <source>The categories make more than the limit of %1 features.</source>
        <translation>Die Kategorien ergeben mehr als die erlaubten %1 Merkmale.</translation>
    </message>
    <message>
        <source>Categories that no training row has count as missing: %1.</source>
        <translation>Kategorien, die in keiner Trainingszeile vorkommen, gelten als fehlend: %1.</translation>
    </message>
    <message>
        <source>%1 names the column “%2”, but the columns are %3.</source>
        <translation>%1 nennt die Spalte „%2“, aber die Spalten sind %3.</translation>
    </message>
    <message>
        <source>No column is left to be the label.</source>
        <translation>Es bleibt keine Spalte für das Label.</translation>
    </message>
    <message>
        <source>It has no column “%1”, which the training rows have. Its columns are %2.</source>
        <translation>Es fehlt die Spalte „%1“, die die Trainingszeilen haben. Die Spalten sind %2.</translation>
    </message>
    <message>
        <source>federated.partition is column, so data.client must name one of %1.</source>
        <translation>federated.partition ist column, also muss data.client eine dieser Spalten nennen: %1.</translation>
    </message>
    <message>
        <source>The column “%1” names the clients.</source>
        <translation>Die Spalte „%1“ nennt die Clients.</translation>
    </message>
    <message>
        <source>The label is taken to be the column “%1”. data.label chooses another.</source>
        <translation>Als Label gilt die Spalte „%1“. data.label wählt eine andere.</translation>
    </message>
    <message>
        <source>The column “%1” is the label, so it cannot be in data.ignore, data.client or data.group.</source>
        <translation>Die Spalte „%1“ ist das Label und kann daher nicht in data.ignore, data.client oder data.group stehen.</translation>
    </message>
    <message>
        <source>It has only one column. If there are more, set data.separator.</source>
        <translation>Es gibt nur eine Spalte. Sind es mehr, setzen Sie data.separator.</translation>
    </message>
    <message>
        <source>The image cannot be read (%1). Remove it, or save it again as PNG or JPEG.</source>
        <translation>Das Bild lässt sich nicht lesen (%1). Entfernen Sie es, oder speichern Sie es neu als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>An image may have from 1 to %1 pixels, but this one has %2.</source>
        <translation>Ein Bild darf 1 bis %1 Pixel haben, dieses hat aber %2.</translation>
    </message>
    <message>
        <source>The workbook is encrypted. Save it without a password.</source>
        <translation>Die Arbeitsmappe ist verschlüsselt. Speichern Sie sie ohne Passwort.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>This is neither a PNG nor a JPEG image. Remove it, or save it again as one.</source>
        <translation>Dies ist weder ein PNG- noch ein JPEG-Bild. Entfernen Sie es, oder speichern Sie es neu als solches.</translation>
    </message>
    <message>
        <source>It holds images, but the training rows have the shape %1.</source>
        <translation>Es enthält Bilder, aber die Trainingszeilen haben die Form %1.</translation>
    </message>
    <message>
        <source>The images are scaled and cropped to %1×%1. data.image_size changes that.</source>
        <translation>Die Bilder werden auf %1×%1 skaliert und beschnitten. data.image_size ändert das.</translation>
    </message>
    <message>
        <source>Its folders, %1, are splits and not classes. Within each, put the images into a folder for each class.</source>
        <translation>Seine Ordner, %1, sind Aufteilungen und keine Klassen. Legen Sie die Bilder darin jeweils in einen Ordner pro Klasse.</translation>
    </message>
    <message>
        <source>Its images have no classes. Put them into a folder for each class, and name the folder above those.</source>
        <translation>Die Bilder haben keine Klassen. Legen Sie sie in einen Ordner je Klasse, und nennen Sie den Ordner darüber.</translation>
    </message>
    <message>
        <source>It holds no PNG or JPEG image.</source>
        <translation>Es enthält kein PNG- oder JPEG-Bild.</translation>
    </message>
    <message>
        <source>The folders&apos; names are not UTF-8. If they are garbled, set data.encoding.</source>
        <translation>Die Namen der Ordner sind nicht UTF-8. Sind sie verstümmelt, setzen Sie data.encoding.</translation>
    </message>
    <message>
        <source>Files that are no PNG or JPEG image of a class are skipped: %1, such as “%2”.</source>
        <translation>Dateien, die kein PNG- oder JPEG-Bild einer Klasse sind, werden übersprungen: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>This is not a NumPy file.</source>
        <translation>Dies ist keine NumPy-Datei.</translation>
    </message>
    <message>
        <source>Its type is neither a plain number nor a string. Convert the array with .astype(&quot;float32&quot;), or labels with .astype(str), before saving it.</source>
        <translation>Der Typ ist weder eine einfache Zahl noch ein String. Wandeln Sie das Array vor dem Speichern mit .astype(&quot;float32&quot;) um, Labels mit .astype(str).</translation>
    </message>
    <message>
        <source>Its header is damaged.</source>
        <translation>Der Dateikopf ist beschädigt.</translation>
    </message>
    <message>
        <source>It holds strings where numbers are needed. Save such a table as CSV.</source>
        <translation>Es enthält Strings, wo Zahlen nötig sind. Speichern Sie eine solche Tabelle als CSV.</translation>
    </message>
    <message>
        <source>The text has more than the limit of %1 different characters.</source>
        <translation>Der Text hat mehr als die erlaubten %1 verschiedenen Zeichen.</translation>
    </message>
    <message>
        <source>As plain text it has %1 characters, too few for one row of data.context = %2. If it is a table, set data.format to csv.</source>
        <translation>Als Fließtext hat die Datei %1 Zeichen, zu wenige für eine Zeile mit data.context = %2. Ist sie eine Tabelle, setzen Sie data.format auf csv.</translation>
    </message>
    <message>
        <source>This is plain text, cut into rows of %1 characters. A model such as lstm learns to predict the next character.</source>
        <translation>Dies ist Fließtext, in Zeilen von %1 Zeichen geschnitten. Ein Modell wie lstm lernt, das nächste Zeichen vorherzusagen.</translation>
    </message>
    <message>
        <source>The files have more than %1 different labels, such as “%2”.</source>
        <translation>Die Dateien haben mehr als %1 verschiedene Labels, etwa „%2“.</translation>
    </message>
    <message>
        <source>Characters that the training text lacks are read as spaces: %1.</source>
        <translation>Zeichen, die im Trainingstext fehlen, werden als Leerzeichen gelesen: %1.</translation>
    </message>
    <message>
        <source>The run is from a newer version of Paceline.</source>
        <translation>Der Lauf stammt aus einer neueren Version von Paceline.</translation>
    </message>
    <message>
        <source>New rows need the format of the training rows, %1.</source>
        <translation>Neue Zeilen brauchen das Format der Trainingszeilen, %1.</translation>
    </message>
    <message>
        <source>Its test rows are predicted.</source>
        <translation>Vorhergesagt werden die Testzeilen.</translation>
    </message>
    <message>
        <source>The format of “%1” is %2, but that of the training rows is %3.</source>
        <translation>Das Format von „%1“ ist %2, das der Trainingszeilen aber %3.</translation>
    </message>
    <message>
        <source>It holds more than %1 files or %2 MiB, the most that are unpacked into “%3”. Unpack it yourself, or set TMPDIR to a larger disk.</source>
        <translation>Es enthält mehr als %1 Dateien oder %2 MiB; mehr wird nicht nach „%3“ entpackt. Entpacken Sie es selbst, oder setzen Sie TMPDIR auf einen größeren Datenträger.</translation>
    </message>
    <message>
        <source>“%1” cannot be unpacked.</source>
        <translation>„%1“ lässt sich nicht entpacken.</translation>
    </message>
    <message>
        <source>This is an office document. Save the sheet as .xlsx or CSV.</source>
        <translation>Dies ist ein Office-Dokument. Speichern Sie das Blatt als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>This build of Paceline has no Qt, so it cannot run a script.</source>
        <translation>Dieser Build von Paceline hat kein Qt und kann daher kein Skript ausführen.</translation>
    </message>
    <message>
        <source>Such a run is trained by a script, through serve-autolrs. Start the script again.</source>
        <translation>Einen solchen Lauf trainiert ein Skript, über serve-autolrs. Starten Sie das Skript erneut.</translation>
    </message>
    <message>
        <source>The model draws random numbers or changes its statistics in evaluation mode too, as one does that was traced in training mode. In Python, torch.jit.script(model).save(&quot;model.pt&quot;) keeps both modes, and F.dropout needs training=self.training.</source>
        <translation>Das Modell zieht auch im Auswertungsmodus Zufallszahlen oder ändert seine Statistiken, wie eines, das im Trainingsmodus per Trace aufgezeichnet wurde. In Python behält torch.jit.script(model).save(&quot;model.pt&quot;) beide Modi, und F.dropout braucht training=self.training.</translation>
    </message>
    <message>
        <source>Running on %1 MPI ranks.</source>
        <translation>Läuft auf %1 MPI-Ranks.</translation>
    </message>
    <message>
        <source>Rank %1 on %2 has Paceline %3, but rank 0 has %4.</source>
        <translation>Rank %1 auf %2 hat Paceline %3, aber Rank 0 hat %4.</translation>
    </message>
    <message>
        <source>Rank %1 on %2 has read other data than rank 0. Every machine needs the same files.</source>
        <translation>Rank %1 auf %2 hat andere Daten gelesen als Rank 0. Jeder Rechner braucht dieselben Dateien.</translation>
    </message>
    <message>
        <source>The input scaling is too large for the metadata, so it is in “%1”.</source>
        <translation>Die Skalierung der Eingaben ist zu groß für die Metadaten und steht daher in „%1“.</translation>
    </message>
    <message>
        <source>Run %1 was trained by a script of its own, which has the weights.</source>
        <translation>Lauf %1 wurde von einem eigenen Skript trainiert, das die Gewichte hat.</translation>
    </message>
    <message>
        <source>The model of run %1 is its script&apos;s. The weights are in “%2”.</source>
        <translation>Das Modell von Lauf %1 gehört seinem Skript. Die Gewichte liegen in „%2“.</translation>
    </message>
    <message>
        <source>Run %1 has not finished, so it has no trained model yet.</source>
        <translation>Lauf %1 ist nicht fertig und hat daher noch kein trainiertes Modell.</translation>
    </message>
    <message>
        <source>Stopping a run saves its weights too.</source>
        <translation>Auch das Stoppen eines Laufs speichert seine Gewichte.</translation>
    </message>
    <message>
        <source>Run %1 has a model for each client. Choose one with --client.</source>
        <translation>Lauf %1 hat ein Modell je Client. Wählen Sie eines mit --client.</translation>
    </message>
    <message>
        <source>Run %1 has no such model: “%2” does not exist.</source>
        <translation>Lauf %1 hat kein solches Modell: „%2“ existiert nicht.</translation>
    </message>
    <message>
        <source>The run is stopped, and may not have come that far.</source>
        <translation>Der Lauf ist gestoppt und war vielleicht noch nicht so weit.</translation>
    </message>
    <message>
        <source>“%1” must end in .safetensors, or in .pt for a PyTorch state dict.</source>
        <translation>„%1“ muss auf .safetensors enden, oder auf .pt für ein PyTorch-State-Dict.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>“%1” is not empty. A backup goes into a new folder.</source>
        <translation>„%1“ ist nicht leer. Eine Sicherung kommt in einen neuen Ordner.</translation>
    </message>
    <message>
        <source>“%1” was written by a newer version of Paceline. Update Paceline to import it.</source>
        <translation>„%1“ stammt von einer neueren Version von Paceline. Aktualisieren Sie Paceline, um die Datei zu importieren.</translation>
    </message>
    <message>
        <source>Runs imported: %1.</source>
        <translation>Importierte Läufe: %1.</translation>
    </message>
    <message>
        <source>Already in the history: %1.</source>
        <translation>Schon im Verlauf: %1.</translation>
    </message>
    <message>
        <source>A schedule is that of one run. Choose exactly one.</source>
        <translation>Ein Plan gehört zu einem Lauf. Wählen Sie genau einen.</translation>
    </message>
    <message>
        <source>Run %1 has recorded no rates.</source>
        <translation>Lauf %1 hat keine Lernraten aufgezeichnet.</translation>
    </message>
    <message>
        <source>“%1” is damaged, or is no file of runs that Paceline exported.</source>
        <translation>„%1“ ist beschädigt oder keine von Paceline exportierte Datei mit Läufen.</translation>
    </message>
    <message>
        <source>Up to here, the points are those of run %1.</source>
        <translation>Bis hierher sind die Punkte die von Lauf %1.</translation>
    </message>
    <message>
        <source>Run %1 has no checkpoint yet. Pausing a run writes one.</source>
        <translation>Lauf %1 hat noch keinen Checkpoint. Pausieren schreibt einen.</translation>
    </message>
    <message>
        <source>The checkpoint of run %1 is on its host. “paceline fetch %1”, or Run › Fetch, copies it here.</source>
        <translation>Der Checkpoint von Lauf %1 liegt auf seinem Host. „paceline fetch %1“ oder Lauf › Gewichte und Checkpoint abrufen kopiert ihn hierher.</translation>
    </message>
    <message>
        <source>Only runs of train, federated and parameter-server can be branched from.</source>
        <translation>Verzweigen lässt sich nur von Läufen mit train, federated und parameter-server.</translation>
    </message>
    <message>
        <source>A run with clients of its own cannot be branched from.</source>
        <translation>Von einem Lauf mit eigenen Clients kann kein Zweig abgehen.</translation>
    </message>
    <message>
        <source>A branch runs on this machine, but the data is only on the host. Branch there.</source>
        <translation>Ein Zweig läuft auf diesem Rechner, aber die Daten liegen nur auf dem Host. Verzweigen Sie dort.</translation>
    </message>
    <message>
        <source>A branch is one run, not a study.</source>
        <translation>Ein Zweig ist ein einzelner Lauf, keine Studie.</translation>
    </message>
    <message>
        <source>A branch cannot switch privacy on or off: ε must cover every round.</source>
        <translation>Ein Zweig kann die Privatsphäre nicht ein- oder ausschalten: ε muss jede Runde umfassen.</translation>
    </message>
    <message>
        <source>A branch cannot change %1: the checkpoint depends on it.</source>
        <translation>Ein Zweig kann %1 nicht ändern: Der Checkpoint hängt davon ab.</translation>
    </message>
    <message>
        <source>A branch can change %1, but not from or to 0.</source>
        <translation>Ein Zweig kann %1 ändern, aber nicht von oder auf 0.</translation>
    </message>
    <message>
        <source>The checkpoint is at step %1, so raise %2 above that.</source>
        <translation>Der Checkpoint steht bei Schritt %1; setzen Sie %2 also höher.</translation>
    </message>
    <message>
        <source>The run has used up its budget, and a branch adds to what it spent. Raise privacy.epsilon above %1.</source>
        <translation>Der Lauf hat sein Budget verbraucht, und ein Zweig verbraucht weiter. Erhöhen Sie privacy.epsilon über %1.</translation>
    </message>
    <message>
        <source>A run&apos;s name has 1 to %1 characters.</source>
        <translation>Der Name eines Laufs hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>A run&apos;s notes have at most %1 characters.</source>
        <translation>Die Notizen eines Laufs haben höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A run has at most %1 tags, of at most %2 characters.</source>
        <translation>Ein Lauf hat höchstens %1 Tags mit höchstens %2 Zeichen.</translation>
    </message>
    <message>
        <source>Run %1 is active. Stop it before deleting it.</source>
        <translation>Lauf %1 ist aktiv. Stoppen Sie ihn vor dem Löschen.</translation>
    </message>
    <message>
        <source>Run %1 is trained by a script, so only the script can do that.</source>
        <translation>Lauf %1 wird von einem Skript trainiert; nur das Skript kann das tun.</translation>
    </message>
    <message>
        <source>A rate is a positive number, such as 0.01.</source>
        <translation>Eine Lernrate ist eine positive Zahl, etwa 0.01.</translation>
    </message>
    <message>
        <source>Run %1 has no single rate that could be set by hand.</source>
        <translation>Lauf %1 hat keine einzelne Lernrate, die sich von Hand setzen ließe.</translation>
    </message>
    <message>
        <source>Run %1 is not running. Branch from it to go on with another rate.</source>
        <translation>Lauf %1 läuft nicht. Verzweigen Sie von ihm, um mit einer anderen Lernrate fortzufahren.</translation>
    </message>
    <message>
        <source>The condition on %1 lacks a value.</source>
        <translation>Der Bedingung für %1 fehlt ein Wert.</translation>
    </message>
    <message>
        <source>No run has a setting or result “%1”.</source>
        <translation>Kein Lauf hat eine Einstellung oder ein Ergebnis „%1“.</translation>
    </message>
    <message>
        <source>The method %1 runs on the processor.</source>
        <translation>Die Methode %1 läuft auf dem Prozessor.</translation>
    </message>
    <message>
        <source>device is cpu.</source>
        <translation>device ist cpu.</translation>
    </message>
    <message>
        <source>This build of Paceline has no CUDA.</source>
        <translation>Dieser Build von Paceline hat kein CUDA.</translation>
    </message>
    <message>
        <source>--gpus would hold GPUs that the run cannot use.</source>
        <translation>--gpus würde GPUs belegen, die der Lauf nicht nutzen kann.</translation>
    </message>
    <message>
        <source>Leave it out, or give --gpus 0 if it is the host&apos;s default.</source>
        <translation>Lassen Sie es weg, oder geben Sie --gpus 0 an, wenn es die Vorgabe des Hosts ist.</translation>
    </message>
    <message>
        <source>%1: “%2” has changed since run %3 of the study. Put it back, or duplicate the study instead.</source>
        <translation>%1: „%2“ hat sich seit Lauf %3 der Studie geändert. Stellen Sie den alten Stand her, oder duplizieren Sie die Studie.</translation>
    </message>
    <message>
        <source>Clients of your own train in one Python process, so they cannot use several ranks.</source>
        <translation>Eigene Clients trainieren in einem einzigen Python-Prozess und können daher nicht mehrere Ranks nutzen.</translation>
    </message>
    <message>
        <source>Only a study spreads over several hosts. For one run on several machines, use --ranks and --rank-hosts.</source>
        <translation>Nur eine Studie verteilt sich auf mehrere Hosts. Für einen Lauf auf mehreren Rechnern verwenden Sie --ranks und --rank-hosts.</translation>
    </message>
    <message>
        <source>The study has all of these runs already. Give it more seeds, values or variants.</source>
        <translation>Die Studie hat all diese Läufe schon. Geben Sie ihr weitere Seeds, Werte oder Varianten.</translation>
    </message>
    <message>
        <source>The study has changed meanwhile. Try again.</source>
        <translation>Die Studie hat sich inzwischen geändert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is a path on a host, so choose that host to run on.</source>
        <translation>%1 ist ein Pfad auf einem Host; wählen Sie also diesen Host zum Ausführen.</translation>
    </message>
    <message>
        <source>%1 ended before the run did: %2</source>
        <translation>%1 endete vor dem Lauf: %2</translation>
    </message>
    <message>
        <source>Rank %1 on %2 was lost. Resume the run to go on from its last checkpoint.</source>
        <translation>Rank %1 auf %2 ist ausgefallen. Setzen Sie den Lauf fort, um am letzten Checkpoint weiterzumachen.</translation>
    </message>
    <message>
        <source>sparse-sgd shares one memory among its threads, so it cannot use several ranks.</source>
        <translation>Die Threads von sparse-sgd teilen sich einen Speicher, daher kann es nicht mehrere Ranks nutzen.</translation>
    </message>
    <message>
        <source>This mpiexec is Open MPI&apos;s, but Paceline needs MPICH&apos;s. Use that, or --ranks.</source>
        <translation>Dieses mpiexec gehört zu Open MPI, aber Paceline braucht das von MPICH. Verwenden Sie jenes oder --ranks.</translation>
    </message>
    <message>
        <source>Add --mpi=pmi2 to srun for its tasks to be the ranks of one run, or --ranks 1 for each to be a run of its own.</source>
        <translation>Geben Sie srun --mpi=pmi2 mit, damit seine Tasks die Ranks eines Laufs sind, oder --ranks 1, damit jeder ein eigener Lauf ist.</translation>
    </message>
    <message>
        <source>--sbatch: the arguments must be on one line, of up to 10,000 characters in all.</source>
        <translation>--sbatch: Die Argumente müssen in einer Zeile stehen und dürfen zusammen bis zu 10.000 Zeichen haben.</translation>
    </message>
    <message>
        <source>--sbatch: “%1” is no option of sbatch, such as --mem=16G.</source>
        <translation>--sbatch: „%1“ ist keine Option von sbatch, wie etwa --mem=16G.</translation>
    </message>
    <message>
        <source>--sbatch: a run is one job, not an array. A study makes many.</source>
        <translation>--sbatch: Ein Lauf ist ein Job, kein Array. Eine Studie erzeugt viele.</translation>
    </message>
    <message>
        <source>“%1” is no ssh destination. Give a name from your ssh config, user@machine or ssh://user@machine:port.</source>
        <translation>„%1“ ist kein ssh-Ziel. Nennen Sie einen Namen aus Ihrer ssh-Konfiguration, benutzer@rechner oder ssh://benutzer@rechner:port.</translation>
    </message>
    <message>
        <source>--ranks must be a whole number from 1 to %1.</source>
        <translation>--ranks muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>--rank-hosts: “%1” is no machine&apos;s name.</source>
        <translation>--rank-hosts: „%1“ ist kein Rechnername.</translation>
    </message>
    <message>
        <source>--rank-hosts needs --ranks of 2 or more.</source>
        <translation>--rank-hosts braucht --ranks von mindestens 2.</translation>
    </message>
    <message>
        <source>“%1” is no name of a Slurm partition or account.</source>
        <translation>„%1“ ist kein Name einer Slurm-Partition oder eines Slurm-Kontos.</translation>
    </message>
    <message>
        <source>The time limit “%1” is in none of Slurm&apos;s forms, such as 90 (minutes), 4:00:00 or 2-12 (days and hours).</source>
        <translation>Das Zeitlimit „%1“ hat keine der Formen von Slurm, etwa 90 (Minuten), 4:00:00 oder 2-12 (Tage und Stunden).</translation>
    </message>
    <message>
        <source>A job can have up to %1 nodes, with up to 64 GPUs each.</source>
        <translation>Ein Job kann bis zu %1 Knoten mit je bis zu 64 GPUs haben.</translation>
    </message>
    <message>
        <source>This is no TorchScript file (%1). In Python, torch.jit.script(model).save(&quot;model.pt&quot;) writes one.</source>
        <translation>Dies ist keine TorchScript-Datei (%1). In Python schreibt torch.jit.script(model).save(&quot;model.pt&quot;) eine solche.</translation>
    </message>
    <message>
        <source>The model has no parameter to train. Save it without freezing it.</source>
        <translation>Das Modell hat keinen trainierbaren Parameter. Speichern Sie es, ohne es einzufrieren.</translation>
    </message>
    <message>
        <source>The model in “%1” failed on a batch of %2 rows: %3</source>
        <translation>Das Modell in „%1“ ist an einem Batch der Größe %2 gescheitert: %3</translation>
    </message>
    <message>
        <source>The model fails on the data&apos;s rows, of which two have the shape %1: %2</source>
        <translation>Das Modell scheitert an den Zeilen der Daten, von denen zwei die Form %1 haben: %2</translation>
    </message>
    <message>
        <source>For two rows the model gives the shape %1, but the data needs %2: an output for each class, or one in a regression.</source>
        <translation>Für zwei Zeilen liefert das Modell die Form %1, aber die Daten brauchen %2: eine Ausgabe je Klasse, bei einer Regression eine.</translation>
    </message>
    <message>
        <source>The model&apos;s output has no gradient. It must give logits, not a class.</source>
        <translation>Die Ausgabe des Modells hat keinen Gradienten. Es muss Logits liefern, keine Klasse.</translation>
    </message>
    <message>
        <source>“%1” is a TorchScript model. As model.file, it starts from its own weights. This line of Python takes them out: %2</source>
        <translation>„%1“ ist ein TorchScript-Modell. Als model.file startet es mit seinen eigenen Gewichten. Diese Python-Zeile holt sie heraus: %2</translation>
    </message>
    <message>
        <source>“%1” is a whole pickled model, which only Python can read, with its class imported. If you trust the file, this line of Python converts it: %2</source>
        <translation>„%1“ ist ein ganzes gepickeltes Modell, das nur Python mit importierter Klasse lesen kann. Wenn Sie der Datei vertrauen, wandelt diese Python-Zeile sie um: %2</translation>
    </message>
    <message>
        <source>“%1” is damaged, or holds no weights. In Python, torch.save(model.state_dict(), &quot;start.pt&quot;) writes them.</source>
        <translation>„%1“ ist beschädigt oder enthält keine Gewichte. In Python schreibt torch.save(model.state_dict(), &quot;start.pt&quot;) sie.</translation>
    </message>
    <message>
        <source>The tensor “%1” has the type %2, which Paceline cannot store.</source>
        <translation>Der Tensor „%1“ hat den Typ %2, den Paceline nicht speichern kann.</translation>
    </message>
    <message>
        <source>The data is empty, or changed while it was being uploaded.</source>
        <translation>Die Daten sind leer oder haben sich während des Hochladens geändert.</translation>
    </message>
    <message>
        <source>The run is no longer in “%1”.</source>
        <translation>Der Lauf ist nicht mehr in „%1“.</translation>
    </message>
    <message>
        <source>The run has not stopped yet.</source>
        <translation>Der Lauf ist noch nicht gestoppt.</translation>
    </message>
    <message>
        <source>Paceline is not installed on %1.</source>
        <translation>Paceline ist auf %1 nicht installiert.</translation>
    </message>
    <message>
        <source>%1 has another build of Paceline %2, and both ends must be the same.</source>
        <translation>%1 hat einen anderen Build von Paceline %2; beide Seiten müssen gleich sein.</translation>
    </message>
    <message>
        <source>%1 has Paceline %2, but this is %3, and both ends must be the same.</source>
        <translation>%1 hat Paceline %2, hier läuft aber %3, und beide Seiten müssen gleich sein.</translation>
    </message>
    <message>
        <source>Install it from the Hosts dialog, or with “paceline hosts install %1”.</source>
        <translation>Installieren Sie es im Dialog Hosts oder mit „paceline hosts install %1“.</translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation>Auf %1: %2</translation>
    </message>
    <message>
        <source>%1 runs %2, so this machine&apos;s Paceline for %3 cannot be copied to it. Build Paceline %4 there, and put it on the PATH.</source>
        <translation>Auf %1 läuft %2, daher lässt sich das Paceline dieses Rechners für %3 nicht dorthin kopieren. Bauen Sie dort Paceline %4, und nehmen Sie es in den PATH auf.</translation>
    </message>
    <message>
        <source>The other end sent something that Paceline does not accept (%1).</source>
        <translation>Die Gegenseite hat etwas gesendet, das Paceline nicht annimmt (%1).</translation>
    </message>
    <message>
        <source>connecting to %1</source>
        <translation>verbindet mit %1</translation>
    </message>
    <message>
        <source>link lost: %1</source>
        <translation>Verbindung verloren: %1</translation>
    </message>
    <message>
        <source>Run %1 is not on a host.</source>
        <translation>Lauf %1 liegt auf keinem Host.</translation>
    </message>
    <message>
        <source>packing the program</source>
        <translation>packt das Programm</translation>
    </message>
    <message>
        <source>The program could not be packed. %1</source>
        <translation>Das Programm ließ sich nicht packen. %1</translation>
    </message>
    <message>
        <source>This Paceline does not carry its libraries. Make an archive with “./dev package”, and pass it to “paceline hosts install” with --archive.</source>
        <translation>Dieses Paceline bringt seine Bibliotheken nicht mit. Erstellen Sie mit „./dev package“ ein Archiv, und übergeben Sie es „paceline hosts install“ mit --archive.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 (unused: this build has no CUDA)</source>
        <translation>%1 (ungenutzt: dieser Build hat kein CUDA)</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>sbatch is there</source>
        <translation>sbatch ist vorhanden</translation>
    </message>
    <message>
        <source>%1 is set up as a Slurm cluster, but has no sbatch on the PATH that ssh gives a command.</source>
        <translation>%1 ist als Slurm-Cluster eingerichtet, hat aber kein sbatch in dem PATH, den ssh einem Befehl gibt.</translation>
    </message>
    <message>
        <source>copying, %1 of %2 MB</source>
        <translation>kopiert, %1 von %2 MB</translation>
    </message>
    <message>
        <source>“%1” must be a folder that only you can open.</source>
        <translation>„%1“ muss ein Ordner sein, den nur Sie öffnen können.</translation>
    </message>
    <message>
        <source>Slurm job %1 runs on %2.</source>
        <translation>Slurm-Job %1 läuft auf %2.</translation>
    </message>
    <message>
        <source>The job has no temporary folder: %1</source>
        <translation>Der Job hat keinen temporären Ordner: %1</translation>
    </message>
    <message>
        <source>The job&apos;s time limit was near, so another job goes on with the run.</source>
        <translation>Das Zeitlimit des Jobs war nahe, daher setzt ein weiterer Job den Lauf fort.</translation>
    </message>
    <message>
        <source>The job&apos;s time limit was near. Resume the run to submit another.</source>
        <translation>Das Zeitlimit des Jobs war fast erreicht. Setzen Sie den Lauf fort, um einen neuen einzureichen.</translation>
    </message>
    <message>
        <source>Slurm did not take the job. %1</source>
        <translation>Slurm hat den Job nicht angenommen. %1</translation>
    </message>
    <message>
        <source>waiting for Slurm job %1 to end</source>
        <translation>wartet auf das Ende von Slurm-Job %1</translation>
    </message>
    <message>
        <source>Slurm job %1</source>
        <translation>Slurm-Job %1</translation>
    </message>
    <message>
        <source>Slurm job %1 waits: %2</source>
        <translation>Slurm-Job %1 wartet: %2</translation>
    </message>
    <message>
        <source>Slurm job %1 has completed; waiting for its results to show</source>
        <translation>Slurm-Job %1 ist fertig; wartet darauf, dass seine Ergebnisse sichtbar werden</translation>
    </message>
    <message>
        <source>Slurm job %1 ended before the run did (%2). Resume the run to go on from its last checkpoint.</source>
        <translation>Slurm-Job %1 endete vor dem Lauf (%2). Setzen Sie den Lauf fort, um am letzten Checkpoint weiterzumachen.</translation>
    </message>
    <message>
        <source>no longer listed</source>
        <translation>nicht mehr gelistet</translation>
    </message>
    <message>
        <source>A login script on %1, such as .bashrc, waits for input or starts another shell. Have it do that only in an interactive shell.</source>
        <translation>Ein Anmeldeskript auf %1, etwa .bashrc, wartet auf Eingaben oder startet eine andere Shell. Lassen Sie es das nur in einer interaktiven Shell tun.</translation>
    </message>
    <message>
        <source>Install the OpenSSH client.</source>
        <translation>Installieren Sie den OpenSSH-Client.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 antwortet nicht.</translation>
    </message>
    <message>
        <source>%1 prints too much on signing in. Check its login scripts.</source>
        <translation>%1 gibt bei der Anmeldung zu viel aus. Prüfen Sie seine Login-Skripte.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, so somebody may be listening in. If its administrator confirms the change, remove the old key with ssh-keygen -R.</source>
        <translation>Der Hostschlüssel von %1 hat sich geändert; jemand könnte mithören. Bestätigt der Administrator die Änderung, entfernen Sie den alten Schlüssel mit ssh-keygen -R.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known. Test the host in the window or in a terminal, and confirm its fingerprint.</source>
        <translation>Der Hostschlüssel von %1 ist unbekannt. Testen Sie den Host im Fenster oder in einem Terminal, und bestätigen Sie seinen Fingerabdruck.</translation>
    </message>
    <message>
        <source>%1 did not accept your key or password. ssh says: %2</source>
        <translation>%1 hat Ihren Schlüssel oder Ihr Passwort nicht angenommen. ssh meldet: %2</translation>
    </message>
    <message>
        <source>A command on %1 ended with status %2. %3</source>
        <translation>Ein Befehl auf %1 endete mit Status %2. %3</translation>
    </message>
    <message>
        <source>%1 cannot be reached.</source>
        <translation>%1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The connection to %1 broke.</source>
        <translation>Die Verbindung zu %1 ist abgebrochen.</translation>
    </message>
    <message>
        <source>“%1” is no plain file, so it cannot be uploaded.</source>
        <translation>„%1“ ist keine gewöhnliche Datei und kann daher nicht hochgeladen werden.</translation>
    </message>
    <message>
        <source>hashing %1, %2%</source>
        <translation>berechnet den Hash von %1, %2&#xa0;%</translation>
    </message>
    <message>
        <source>uploading %1, %2%</source>
        <translation>lädt %1 hoch, %2&#xa0;%</translation>
    </message>
    <message>
        <source>fetching the weights, %1 MB</source>
        <translation>ruft die Gewichte ab, %1 MB</translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of “%2”: %3.</source>
        <translation>Auf Port %1 von „%2“ kann nicht gelauscht werden: %3.</translation>
    </message>
    <message>
        <source>The script at %1 sent “%2”, but %3 was expected.</source>
        <translation>Das Skript unter %1 hat „%2“ gesendet, erwartet war aber %3.</translation>
    </message>
    <message>
        <source>The script at %1 sent a message longer than the limit of %2 bytes.</source>
        <translation>Das Skript unter %1 hat eine Nachricht gesendet, die länger ist als die erlaubten %2 Bytes.</translation>
    </message>
    <message>
        <source>The first line is not the one that paceline.init writes.</source>
        <translation>Die erste Zeile ist nicht die, die paceline.init schreibt.</translation>
    </message>
    <message>
        <source>The script speaks another version of the protocol than %1. Install the Python package that came with this Paceline.</source>
        <translation>Das Skript spricht eine andere Protokollversion als %1. Installieren Sie das Python-Paket, das zu diesem Paceline gehört.</translation>
    </message>
    <message>
        <source>A config has at most %1 entries, with names of up to %2 bytes. Others are left out.</source>
        <translation>Eine Konfiguration hat höchstens %1 Einträge mit Namen von bis zu %2 Bytes. Andere werden ausgelassen.</translation>
    </message>
    <message>
        <source>There is no run with the id “%1” to resume.</source>
        <translation>Es gibt keinen Lauf mit der ID „%1“ zum Fortsetzen.</translation>
    </message>
    <message>
        <source>A job has from 1 to %1 ranks, numbered from 0.</source>
        <translation>Ein Job hat 1 bis %1 Ranks, ab 0 nummeriert.</translation>
    </message>
    <message>
        <source>A script cannot set “%1”.</source>
        <translation>Ein Skript kann „%1“ nicht setzen.</translation>
    </message>
    <message>
        <source>The saved search has gone further than the steps of this one.</source>
        <translation>Die gespeicherte Suche ist weiter gekommen, als diese Schritte hat.</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 nimmt einen einzelnen Wert.</translation>
    </message>
    <message>
        <source>“%1” cannot name a metric: that takes up to %2 ASCII characters, and none of the search&apos;s own names.</source>
        <translation>„%1“ kann keine Metrik benennen: Erlaubt sind bis zu %2 ASCII-Zeichen und keiner der Namen der Suche selbst.</translation>
    </message>
    <message>
        <source>a message such as loss,0.5</source>
        <translation>eine Nachricht wie loss,0.5</translation>
    </message>
    <message>
        <source>the greeting of the Python package</source>
        <translation>die Begrüßung des Python-Pakets</translation>
    </message>
    <message>
        <source>a loss or metrics</source>
        <translation>ein Verlust oder Metriken</translation>
    </message>
    <message>
        <source>The script failed: %1</source>
        <translation>Das Skript ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The script was interrupted.</source>
        <translation>Das Skript wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The script hung up after %1 of its %2 steps.</source>
        <translation>Das Skript hat nach %1 seiner %2 Schritte die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>The connection to the script at %1 broke: it has crashed, or its machine is out of reach.</source>
        <translation>Die Verbindung zum Skript unter %1 ist abgebrochen: Es ist abgestürzt, oder sein Rechner ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The script at %1 hung up in the middle of a step.</source>
        <translation>Das Skript unter %1 hat mitten in einem Schritt die Verbindung getrennt.</translation>
    </message>
    <message>
        <source>A script may log at most %1 different metrics.</source>
        <translation>Ein Skript darf höchstens %1 verschiedene Metriken aufzeichnen.</translation>
    </message>
    <message>
        <source>Listening on %1.</source>
        <translation>Lauscht auf %1.</translation>
    </message>
    <message>
        <source>Anyone who can reach that address can add runs to the history: the protocol has no password.</source>
        <translation>Wer diese Adresse erreicht, kann dem Verlauf Läufe hinzufügen: Das Protokoll hat kein Passwort.</translation>
    </message>
    <message>
        <source>A connection from another user of this machine was turned away. --any-user lets them in.</source>
        <translation>Eine Verbindung eines anderen Benutzers dieses Rechners wurde abgewiesen. --any-user lässt sie zu.</translation>
    </message>
    <message>
        <source>The service is at its limit of %1 jobs, so the one from %2 is turned away.</source>
        <translation>Der Dienst hat seine Grenze von %1 Jobs erreicht, daher wird der von %2 abgewiesen.</translation>
    </message>
    <message>
        <source>A script&apos;s schedule.kind must be search or autolrs.</source>
        <translation>Das schedule.kind eines Skripts muss search oder autolrs sein.</translation>
    </message>
    <message>
        <source>Run %1 is the script at %2.</source>
        <translation>Lauf %1 ist das Skript unter %2.</translation>
    </message>
    <message>
        <source>The script connected from %1. Ranks: %2.</source>
        <translation>Das Skript hat sich von %1 verbunden. Ranks: %2.</translation>
    </message>
    <message>
        <source>Run %1 has finished.</source>
        <translation>Lauf %1 ist fertig.</translation>
    </message>
    <message>
        <source>Run %1 has ended. %2</source>
        <translation>Lauf %1 ist beendet. %2</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Er wurde gestoppt.</translation>
    </message>
    <message>
        <source>The script closed its connection, which ends the run.</source>
        <translation>Das Skript hat seine Verbindung geschlossen, womit der Lauf endet.</translation>
    </message>
    <message>
        <source>The script closed its connection before the first rate was chosen.</source>
        <translation>Das Skript hat seine Verbindung geschlossen, bevor die erste Lernrate gewählt war.</translation>
    </message>
    <message>
        <source>Stopped. The connection to the script is closed.</source>
        <translation>Gestoppt. Die Verbindung zum Skript ist geschlossen.</translation>
    </message>
    <message>
        <source>A batch of %1 rows cannot be shared among %2 ranks. Raise optimizer.batch_size.</source>
        <translation>Ein Batch der Größe %1 lässt sich nicht auf %2 Ranks verteilen. Erhöhen Sie optimizer.batch_size.</translation>
    </message>
    <message>
        <source>After step %1 the rate is %2, as set by hand.</source>
        <translation>Nach Schritt %1 ist die Lernrate %2, wie von Hand gesetzt.</translation>
    </message>
    <message>
        <source>A message between ranks is damaged.</source>
        <translation>Eine Nachricht zwischen Ranks ist beschädigt.</translation>
    </message>
    <message>
        <source>MPICH cannot be loaded: %1</source>
        <translation>MPICH lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>Rank %1 on %2 failed. %3</source>
        <translation>Rank %1 auf %2 ist fehlgeschlagen. %3</translation>
    </message>
    <message>
        <source>Rank %1 on %2 has left the run.</source>
        <translation>Rank %1 auf %2 hat den Lauf verlassen.</translation>
    </message>
    <message>
        <source>MPI could not start with support for threads.</source>
        <translation>MPI ließ sich nicht mit Thread-Unterstützung starten.</translation>
    </message>
    <message>
        <source>MPI could not sum the ranks&apos; gradients.</source>
        <translation>MPI konnte die Gradienten der Ranks nicht summieren.</translation>
    </message>
    <message>
        <source>This takes about %1 MB of memory, but only %2 MB are to be had. The largest part is for %3.</source>
        <translation>Das braucht etwa %1 MB Speicher, verfügbar sind aber nur %2 MB. Der größte Teil entfällt auf %3.</translation>
    </message>
    <message>
        <source>This takes %1 threads, but the system allows only %2 more. The largest part is for %3.</source>
        <translation>Das braucht %1 Threads, das System erlaubt aber nur %2 weitere. Der größte Teil entfällt auf %3.</translation>
    </message>
    <message>
        <source>No client has the %1 rows that federated.min_rows asks for on several ranks. Lower it, or run on one rank.</source>
        <translation>Kein Client hat die %1 Zeilen, die federated.min_rows auf mehreren Ranks verlangt. Senken Sie den Wert oder rechnen Sie auf einem Rank.</translation>
    </message>
    <message>
        <source>What it quotes of the file stays on that rank.</source>
        <translation>Was die Meldung aus der Datei zitiert, bleibt auf jenem Rank.</translation>
    </message>
    <message>
        <source>the %1 features of data.source</source>
        <translation>die %1 Merkmale von data.source</translation>
    </message>
    <message>
        <source>a model of %1 weights, on %2</source>
        <translation>ein Modell mit %1 Gewichten, für %2</translation>
    </message>
    <message>
        <source>%1, with a model of %2 weights</source>
        <translation>%1, bei einem Modell mit %2 Gewichten</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>“%1” is damaged: it does not hold the weights that run %2 saved.</source>
        <translation>„%1“ ist beschädigt: Die Datei enthält nicht die Gewichte, die Lauf %2 gespeichert hat.</translation>
    </message>
    <message>
        <source>“%1” or another model of run %2 is damaged: they do not match its weights_sha256.</source>
        <translation>„%1“ oder ein anderes Modell von Lauf %2 ist beschädigt: Sie passen nicht zu seinem weights_sha256.</translation>
    </message>
    <message>
        <source>The run&apos;s machine, %1, fell silent. Resume the run to go on from its last checkpoint.</source>
        <translation>Der Rechner des Laufs, %1, ist verstummt. Setzen Sie den Lauf fort, um am letzten Checkpoint weiterzumachen.</translation>
    </message>
    <message>
        <source>Some runs of another machine are missing here.</source>
        <translation>Einige Läufe eines anderen Rechners fehlen hier.</translation>
    </message>
    <message>
        <source>%1: “%2” has changed or gone, and the run&apos;s copy “%3” is damaged.</source>
        <translation>%1: „%2“ wurde geändert oder entfernt, und die Kopie des Laufs „%3“ ist beschädigt.</translation>
    </message>
    <message>
        <source>the index of its events</source>
        <translation>der Index seiner Ereignisse</translation>
    </message>
    <message>
        <source>Run %1 is damaged in “%2”: %3. Delete it for ever, and import it from a backup if you have one.</source>
        <translation>Lauf %1 ist in „%2“ beschädigt: %3. Löschen Sie ihn endgültig und importieren Sie ihn aus einer Sicherung, falls Sie eine haben.</translation>
    </message>
    <message>
        <source>event %1, of %2</source>
        <translation>Ereignis %1, von %2</translation>
    </message>
    <message>
        <source>A resume can only say where the run&apos;s files have moved to. To change %1, branch from the run.</source>
        <translation>Beim Fortsetzen lässt sich nur angeben, wohin die Dateien des Laufs verschoben wurden. Um %1 zu ändern, zweigen Sie vom Lauf ab.</translation>
    </message>
    <message>
        <source>Give each --set one path, as in data.source=PATH.</source>
        <translation>Geben Sie jedem --set einen Pfad, etwa data.source=PFAD.</translation>
    </message>
    <message>
        <source>Run %1 reads its files on its host. Name a path there, as in host:/data/x.csv.</source>
        <translation>Lauf %1 liest seine Dateien auf seinem Host. Nennen Sie einen Pfad dort, etwa host:/data/x.csv.</translation>
    </message>
    <message>
        <source>%1: “%2” has changed since the run was queued. Put it back as it was and resume, or start anew.</source>
        <translation>%1: „%2“ wurde geändert, seit der Lauf eingereiht wurde. Stellen Sie den alten Stand wieder her und setzen Sie fort, oder beginnen Sie neu.</translation>
    </message>
    <message>
        <source>The model has more than the limit of %1 weights. Make model.hidden smaller, or give data.source fewer features.</source>
        <translation>Das Modell hat mehr als die Grenze von %1 Gewichten. Verkleinern Sie model.hidden oder geben Sie data.source weniger Merkmale.</translation>
    </message>
    <message>
        <source>%1 still has data of deleted runs (%2). It is erased at the next contact, or by “paceline hosts erase”.</source>
        <translation>%1 hat noch Daten gelöschter Läufe (%2). Sie werden beim nächsten Kontakt gelöscht, oder durch „paceline hosts erase“.</translation>
    </message>
    <message>
        <source>The system refuses a thread for each of server.workers and server.shards (%1). Lower them.</source>
        <translation>Das System verweigert je einen Thread für server.workers und server.shards (%1). Senken Sie die Werte.</translation>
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
        <translation>Wie stark FedDyn einen Client zu den Gewichten des Servers zurückzieht.</translation>
    </message>
    <message>
        <source>The update of client %1 does not fit the model.</source>
        <translation>Das Update von Client %1 passt nicht zum Modell.</translation>
    </message>
    <message>
        <source>Print a run&apos;s log, with a script&apos;s output</source>
        <translation>Das Protokoll eines Laufs ausgeben, mit der Ausgabe eines Skripts</translation>
    </message>
    <message>
        <source>Print the commit, diff, script and packages of a script&apos;s run, as JSON</source>
        <translation>Commit, Diff, Skript und Pakete eines Skriptlaufs als JSON ausgeben</translation>
    </message>
    <message>
        <source>Nothing is copied.</source>
        <translation>Es wird nichts kopiert.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Show more (%1)</source>
        <translation>Mehr zeigen (%1)</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Namen filtern</translation>
    </message>
    <message>
        <source>No name has these letters.</source>
        <translation>Kein Name enthält diese Zeichen.</translation>
    </message>
    <message>
        <source>Use the filter to see the other groups.</source>
        <translation>Mit dem Filter sehen Sie die anderen Gruppen.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>And %1 more, which “paceline show” prints.</source>
        <translation>Und %1 weitere, die „paceline show“ ausgibt.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>data.encoding is “%1”, which is no encoding&apos;s name. Examples are utf-8, windows-1252, cp850, gbk and shift_jis.</source>
        <translation>data.encoding ist „%1“, was keine Kodierung bezeichnet. Beispiele sind utf-8, windows-1252, cp850, gbk und shift_jis.</translation>
    </message>
    <message>
        <source>Run %1 has finished without the result “%2”. Check study.metric.</source>
        <translation>Lauf %1 wurde ohne das Ergebnis „%2“ beendet. Prüfen Sie study.metric.</translation>
    </message>
    <message>
        <source>%1: a quote in “%2” is not closed.</source>
        <translation>%1: Ein Anführungszeichen in „%2“ wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>script.command must name a program and its arguments, as in: python train.py --lr {lr}</source>
        <translation>script.command muss ein Programm und seine Argumente nennen, etwa: python train.py --lr {lr}</translation>
    </message>
    <message>
        <source>A script does not see seed. Set params.seed instead.</source>
        <translation>Ein Skript sieht seed nicht. Setzen Sie stattdessen params.seed.</translation>
    </message>
    <message>
        <source>script.command has {%1}, but params.%1 is not set. For the text itself, write {{%1}}.</source>
        <translation>script.command enthält {%1}, aber params.%1 ist nicht gesetzt. Für den Text selbst schreiben Sie {{%1}}.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>The program and its arguments. No shell reads them. {NAME} stands for params.NAME.</source>
        <translation>Das Programm und seine Argumente. Keine Shell liest sie. {NAME} steht für params.NAME.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Where the command runs.</source>
        <translation>Wo der Befehl läuft.</translation>
    </message>
    <message>
        <source>Patterns of metrics</source>
        <translation>Muster für Metriken</translation>
    </message>
    <message>
        <source>Regular expressions for printed numbers of other forms. Each named group is a metric, and the one called step is its step.</source>
        <translation>Reguläre Ausdrücke für ausgegebene Zahlen anderer Form. Jede benannte Gruppe ist eine Metrik, und die namens step ist ihr Schritt.</translation>
    </message>
    <message>
        <source>Time to save</source>
        <translation>Zeit zum Speichern</translation>
    </message>
    <message>
        <source>Seconds between asking the script to end and killing it.</source>
        <translation>Sekunden zwischen der Bitte an das Skript, zu enden, und seinem Abbruch.</translation>
    </message>
    <message>
        <source>GPUs for each run</source>
        <translation>GPUs je Lauf</translation>
    </message>
    <message>
        <source>How many GPUs each run of a study is given. With 0, it sees them all.</source>
        <translation>Wie viele GPUs jeder Lauf einer Studie erhält. Bei 0 sieht er alle.</translation>
    </message>
    <message>
        <source>Restarts at the time limit</source>
        <translation>Neustarts am Zeitlimit</translation>
    </message>
    <message>
        <source>How often Slurm&apos;s time limit starts the script again, as long as it gets further.</source>
        <translation>Wie oft das Zeitlimit von Slurm das Skript neu startet, solange es vorankommt.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Set by paceline.init.</source>
        <translation>Wird von paceline.init gesetzt.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The script&apos;s own name for the run</source>
        <translation>Der eigene Name des Skripts für den Lauf</translation>
    </message>
    <message>
        <source>Your own script</source>
        <translation>Ihr eigenes Skript</translation>
    </message>
    <message>
        <source>A script cannot use several ranks of Paceline&apos;s. Put torchrun or mpiexec in its command.</source>
        <translation>Ein Skript kann nicht mehrere Ranks von Paceline nutzen. Schreiben Sie torchrun oder mpiexec in seinen Befehl.</translation>
    </message>
    <message>
        <source>“%1” is damaged at byte %2, or is not a file of TensorBoard&apos;s.</source>
        <translation>„%1“ ist bei Byte %2 beschädigt oder keine Datei von TensorBoard.</translation>
    </message>
    <message>
        <source>“%1” is not logged: a name is one line of 1 to %2 bytes.</source>
        <translation>„%1“ wird nicht aufgezeichnet: Ein Name ist eine Zeile von 1 bis %2 Bytes.</translation>
    </message>
    <message>
        <source>A run has at most %1 metrics. Further ones are not logged.</source>
        <translation>Ein Lauf hat höchstens %1 Metriken. Weitere werden nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>The steps of “%1” fall. Points below its highest step are not logged.</source>
        <translation>Die Schritte von „%1“ fallen. Punkte unter dem höchsten Schritt werden nicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>At most %1 metrics are read from the output.</source>
        <translation>Aus der Ausgabe werden höchstens %1 Metriken gelesen.</translation>
    </message>
    <message>
        <source>The output has reached the limit of %1 MB. The rest is not kept.</source>
        <translation>Die Ausgabe hat die Grenze von %1 MB erreicht. Der Rest wird nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>script.metrics: “%1” is not a regular expression: %2.</source>
        <translation>script.metrics: „%1“ ist kein regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>script.metrics: “%1” names no metric. Write its number as in %2.</source>
        <translation>script.metrics: „%1“ nennt keine Metrik. Schreiben Sie ihre Zahl wie in %2.</translation>
    </message>
    <message>
        <source>The script failed.</source>
        <translation>Das Skript ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>running the host&apos;s set-up line</source>
        <translation>führt die Einrichtungszeile des Hosts aus</translation>
    </message>
    <message>
        <source>The host&apos;s set-up line ended with the status %1.</source>
        <translation>Die Einrichtungszeile des Hosts endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>“%1” is left out: Paceline has no view for its kind.</source>
        <translation>„%1“ wird ausgelassen: Paceline hat für diese Art keine Ansicht.</translation>
    </message>
    <message>
        <source>“%1” is a file. Name the folder that it is in.</source>
        <translation>„%1“ ist eine Datei. Nennen Sie den Ordner, in dem sie liegt.</translation>
    </message>
    <message>
        <source>There are no event files of TensorBoard&apos;s in “%1”.</source>
        <translation>In „%1“ gibt es keine Ereignisdateien von TensorBoard.</translation>
    </message>
    <message>
        <source>A line of the script&apos;s makes no sense, and is left out: %1</source>
        <translation>Eine Zeile des Skripts ergibt keinen Sinn und wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>params.%1 is %2, which wins over the script&apos;s %3. The script must read it from its config.</source>
        <translation>params.%1 ist %2 und geht dem Wert %3 des Skripts vor. Das Skript muss ihn aus seiner Konfiguration lesen.</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>The script ended without finishing its run. It may have been killed.</source>
        <translation>Das Skript endete, ohne seinen Lauf abzuschließen. Vielleicht wurde es abgebrochen.</translation>
    </message>
    <message>
        <source>It is not JSON. Remove the line, or copy the file again.</source>
        <translation>Das ist kein JSON. Entfernen Sie die Zeile, oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Cannot make a socket in “%1”: %2.</source>
        <translation>In „%1“ lässt sich kein Socket anlegen: %2.</translation>
    </message>
    <message>
        <source>The code has changed since run %1. “paceline code %1” shows what that ran.</source>
        <translation>Der Code hat sich seit Lauf %1 geändert. „paceline code %1“ zeigt, was dieser ausgeführt hat.</translation>
    </message>
    <message>
        <source>“%1” has changed since the run was queued, so it runs in a copy of the code as it was. New files that it writes beside the code stay in that copy.</source>
        <translation>„%1“ hat sich geändert, seit der Lauf eingereiht wurde. Er läuft daher in einer Kopie des damaligen Codes. Neue Dateien, die er neben den Code schreibt, bleiben in dieser Kopie.</translation>
    </message>
    <message>
        <source>Starting in “%1”: %2</source>
        <translation>Start in „%1“: %2</translation>
    </message>
    <message>
        <source>Starting again in “%1”: %2</source>
        <translation>Erneuter Start in „%1“: %2</translation>
    </message>
    <message>
        <source>The script ended with the status %1.</source>
        <translation>Das Skript endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>It was killed, perhaps for lack of memory.</source>
        <translation>Es wurde abgebrochen, vielleicht aus Speichermangel.</translation>
    </message>
    <message>
        <source>server.log() has more than the limit of %1 metrics.</source>
        <translation>server.log() hat mehr als die Höchstzahl von %1 Metriken.</translation>
    </message>
    <message>
        <source>The script had not ended after script.stop_seconds, and was killed.</source>
        <translation>Das Skript war nach script.stop_seconds nicht beendet und wurde abgebrochen.</translation>
    </message>
    <message>
        <source>No GPU is free, so it shares GPU %1.</source>
        <translation>Keine GPU ist frei, daher teilt er sich GPU %1.</translation>
    </message>
    <message>
        <source>It has GPU %1.</source>
        <translation>Er hat GPU %1.</translation>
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
        <translation>Der Code in „%1“ ist mehr, als sich für einen Lauf aufbewahren lässt, nämlich %2 Dateien und %3. Halten Sie Daten aus git heraus, oder wählen Sie einen kleineren script.folder.</translation>
    </message>
    <message>
        <source>The run&apos;s copy of its code, “%1”, is damaged.</source>
        <translation>Die Kopie des Codes dieses Laufs, „%1“, ist beschädigt.</translation>
    </message>
    <message>
        <source>Put python before it.</source>
        <translation>Schreiben Sie python davor.</translation>
    </message>
    <message>
        <source>%1: there is no program “%2”.</source>
        <translation>%1: Es gibt kein Programm „%2“.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The range of a log axis must rise, and start above 0.</source>
        <translation>Der Bereich einer logarithmischen Achse muss steigen und über 0 beginnen.</translation>
    </message>
    <message>
        <source>The range of an axis must rise.</source>
        <translation>Der Bereich einer Achse muss steigen.</translation>
    </message>
    <message>
        <source>List the values to try.</source>
        <translation>Nennen Sie die gewünschten Werte.</translation>
    </message>
    <message>
        <source>A log range must rise, and start above 0.</source>
        <translation>Ein logarithmischer Bereich muss steigen und über 0 beginnen.</translation>
    </message>
    <message>
        <source>A range must rise.</source>
        <translation>Ein Bereich muss steigen.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Tick the values to try.</source>
        <translation>Kreuzen Sie die gewünschten Werte an.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>„%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Die Datei ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Links that lead to no file in the archive are left out: %1.</source>
        <translation>Links, die zu keiner Datei im Archiv führen, werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>The user “%1” has %2 rows in x, but %3 labels in y.</source>
        <translation>Der Benutzer „%1“ hat %2 Zeilen in x, aber %3 Labels in y.</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, but there are %3 columns.</source>
        <translation>Zeile %1 hat %2 Zellen, aber es gibt %3 Spalten.</translation>
    </message>
    <message>
        <source>The rows are those in “%1”.</source>
        <translation>Die Zeilen sind die in „%1“.</translation>
    </message>
    <message>
        <source>The other members are left out: %1.</source>
        <translation>Die übrigen Einträge werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>A column&apos;s name is longer than the limit of %1 bytes.</source>
        <translation>Der Name einer Spalte ist länger als die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>This is not valid JSON, at “%1”.</source>
        <translation>Dies ist kein gültiges JSON, bei „%1“.</translation>
    </message>
    <message>
        <source>It is nested more than %1 deep.</source>
        <translation>Der Wert ist mehr als %1 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>One JSON value may have at most %1 MiB. Save the rows as JSON Lines.</source>
        <translation>Ein JSON-Wert darf höchstens %1 MiB haben. Speichern Sie die Zeilen als JSON Lines.</translation>
    </message>
    <message>
        <source>The file ends within this JSON value. Is it cut short?</source>
        <translation>Die Datei endet innerhalb dieses JSON-Werts. Ist sie abgeschnitten?</translation>
    </message>
    <message>
        <source>Each row must be a JSON object or an array.</source>
        <translation>Jede Zeile muss ein JSON-Objekt oder ein Array sein.</translation>
    </message>
    <message>
        <source>DuckDB, which reads Parquet, cannot be loaded: %1</source>
        <translation>DuckDB, das Parquet liest, kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>DuckDB, which reads Parquet, cannot be started.</source>
        <translation>DuckDB, das Parquet liest, kann nicht gestartet werden.</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet (%1).</source>
        <translation>Die Datei kann nicht als Parquet gelesen werden (%1).</translation>
    </message>
    <message>
        <source>The workbook is damaged, or of a kind that Paceline does not read. Save it again as .xlsx or CSV.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder von einer Art, die Paceline nicht liest. Speichern Sie sie erneut als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>It has no sheet “%1”. Its sheets are %2.</source>
        <translation>Es gibt kein Blatt „%1“. Die Blätter sind %2.</translation>
    </message>
    <message>
        <source>The sheet “%1” is read. data.sheet chooses another: %2.</source>
        <translation>Das Blatt „%1“ wird gelesen. data.sheet wählt ein anderes: %2.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 cells or %2 MiB of text.</source>
        <translation>Die Datei hat mehr als die Grenze von %1 Zellen oder %2 MiB Text.</translation>
    </message>
    <message>
        <source>Formulas without a stored result count as missing: %1. Saving the workbook in a spreadsheet program stores them.</source>
        <translation>Formeln ohne gespeichertes Ergebnis gelten als fehlend: %1. Beim Speichern in einer Tabellenkalkulation werden die Ergebnisse abgelegt.</translation>
    </message>
    <message>
        <source>A cell is longer than the limit of %1 MiB.</source>
        <translation>Eine Zelle ist länger als die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Each of these columns gives the label away by itself: %1. If it is not known at the time of a prediction, add it to data.ignore.</source>
        <translation>Jede dieser Spalten verrät allein das Label: %1. Ist sie zum Zeitpunkt einer Vorhersage nicht bekannt, fügen Sie sie zu data.ignore hinzu.</translation>
    </message>
    <message>
        <source>These cells lie far outside the rest of their column, and can spoil the model and its scores: %1. Correct them, or add them to data.missing.</source>
        <translation>Diese Zellen liegen weit außerhalb des Rests ihrer Spalte und können das Modell und seine Bewertung verfälschen: %1. Korrigieren Sie sie oder fügen Sie sie zu data.missing hinzu.</translation>
    </message>
    <message>
        <source>%1 of the %2 test rows are training rows too, so their score is too good.</source>
        <translation>%1 der %2 Testzeilen sind auch Trainingszeilen, daher ist ihre Bewertung zu gut.</translation>
    </message>
    <message>
        <source>%1 of the %2 validation rows are training rows too, so their score is too good.</source>
        <translation>%1 der %2 Validierungszeilen sind auch Trainingszeilen, daher ist ihre Bewertung zu gut.</translation>
    </message>
    <message>
        <source>Held-out rows whose “%1” the training rows have too: %2.</source>
        <translation>Zurückgehaltene Zeilen, deren „%1“ auch in den Trainingszeilen vorkommt: %2.</translation>
    </message>
    <message>
        <source>Keep its values beside the new ones, delete it, or duplicate the study instead.</source>
        <translation>Behalten Sie seine Werte neben den neuen, löschen Sie ihn, oder duplizieren Sie die Studie.</translation>
    </message>
    <message>
        <source>Run %1 would not be one of the study&apos;s runs any more.</source>
        <translation>Lauf %1 würde nicht mehr zur Studie gehören.</translation>
    </message>
    <message>
        <source>Run %1 has %2 = %3, which the study would not have any more.</source>
        <translation>Lauf %1 hat %2 = %3, was es in der Studie nicht mehr gäbe.</translation>
    </message>
    <message>
        <source>A study that tunes grows only by a higher study.tune. For other changes, duplicate it.</source>
        <translation>Eine Tuning-Studie wächst nur durch einen höheren Wert für study.tune. Für andere Änderungen duplizieren Sie sie.</translation>
    </message>
    <message>
        <source>A study&apos;s name has 1 to %1 characters.</source>
        <translation>Der Name einer Studie hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>Noise %1, ε = %2</source>
        <translation>Rauschen %1, ε = %2</translation>
    </message>
    <message>
        <source>Noise multiplier</source>
        <translation>Rauschfaktor</translation>
    </message>
    <message>
        <source>On the rows that the clients set aside</source>
        <translation>Auf den zurückgelegten Zeilen der Clients</translation>
    </message>
    <message>
        <source>Shared model, mean</source>
        <translation>Gemeinsames Modell, Mittel</translation>
    </message>
    <message>
        <source>Shared model, worst client</source>
        <translation>Gemeinsames Modell, schlechtester Client</translation>
    </message>
    <message>
        <source>Own models, mean</source>
        <translation>Eigene Modelle, Mittel</translation>
    </message>
    <message>
        <source>Each client at the end</source>
        <translation>Jeder Client am Ende</translation>
    </message>
    <message>
        <source>Each honest client at the end</source>
        <translation>Jeder ehrliche Client am Ende</translation>
    </message>
    <message>
        <source>Each client is scored when the run ends.</source>
        <translation>Jeder Client wird bewertet, wenn der Lauf endet.</translation>
    </message>
    <message>
        <source>Shared model</source>
        <translation>Gemeinsames Modell</translation>
    </message>
    <message>
        <source>Its own model</source>
        <translation>Sein eigenes Modell</translation>
    </message>
    <message>
        <source>Honest</source>
        <translation>Ehrlich</translation>
    </message>
    <message>
        <source>Hostile</source>
        <translation>Feindlich</translation>
    </message>
    <message>
        <source>Each client&apos;s mean weight in its rounds</source>
        <translation>Mittleres Gewicht je Client in seinen Runden</translation>
    </message>
    <message>
        <source>Their weight</source>
        <translation>Ihr Gewicht</translation>
    </message>
    <message>
        <source>Their share of the clients</source>
        <translation>Ihr Anteil an den Clients</translation>
    </message>
    <message>
        <source>A private run cannot cut its test rows from the clients&apos; rows. Set data.test to rows that may be public.</source>
        <translation>Ein privater Lauf kann seine Testzeilen nicht von den Zeilen der Clients abtrennen. Setzen Sie data.test auf Zeilen, die öffentlich sein dürfen.</translation>
    </message>
    <message>
        <source>A private run cannot cut its validation rows from the clients&apos; rows. Set data.validation to 0, or put a file called validation into the data&apos;s folder.</source>
        <translation>Ein privater Lauf kann seine Validierungszeilen nicht von den Zeilen der Clients abtrennen. Setzen Sie data.validation auf 0, oder legen Sie eine Datei namens validation in den Datenordner.</translation>
    </message>
    <message>
        <source>The test or validation rows are the clients&apos; rows too, but a private run takes them as public. Set data.test to other rows.</source>
        <translation>Die Test- oder Validierungszeilen sind auch Zeilen der Clients, doch ein privater Lauf behandelt sie als öffentlich. Setzen Sie data.test auf andere Zeilen.</translation>
    </message>
    <message>
        <source>The clients&apos; rows are read otherwise than the test rows would be by themselves, which a private run would give away.</source>
        <translation>Die Zeilen der Clients werden anders gelesen als die Testzeilen für sich, und das würde ein privater Lauf verraten.</translation>
    </message>
    <message>
        <source>Set %1, or make the files alike.</source>
        <translation>Setzen Sie %1, oder gleichen Sie die Dateien an.</translation>
    </message>
    <message>
        <source>For the column “%1”, set data.dates, data.categorical, data.keep or data.ignore.</source>
        <translation>Setzen Sie für die Spalte „%1“ data.dates, data.categorical, data.keep oder data.ignore.</translation>
    </message>
    <message>
        <source>A private run quotes no cell; “paceline inspect” gives the whole message.</source>
        <translation>Ein privater Lauf zitiert keine Zelle; „paceline inspect“ gibt die ganze Meldung aus.</translation>
    </message>
    <message>
        <source>Some numbers lie far from zero for their spread, and a private run cannot take their offset from the clients&apos; rows. Subtract it in the files.</source>
        <translation>Manche Zahlen liegen gemessen an ihrer Streuung weit von null, und ein privater Lauf kann ihren Versatz nicht den Zeilen der Clients entnehmen. Ziehen Sie ihn in den Dateien ab.</translation>
    </message>
    <message>
        <source>The clients have a class or a character that the test rows lack, and the model of a private run would give it away. Put a row of each into the test data.</source>
        <translation>Die Clients haben eine Klasse oder ein Zeichen, das den Testzeilen fehlt, und das Modell eines privaten Laufs würde es verraten. Nehmen Sie von jedem eine Zeile in die Testdaten auf.</translation>
    </message>
    <message>
        <source>Pixels are divided by 255.</source>
        <translation>Pixel werden durch 255 geteilt.</translation>
    </message>
    <message>
        <source>The scaling and the categories are those of the test rows.</source>
        <translation>Skalierung und Kategorien sind die der Testzeilen.</translation>
    </message>
    <message>
        <source>The scaling and the categories are those of the validation rows.</source>
        <translation>Skalierung und Kategorien sind die der Validierungszeilen.</translation>
    </message>
    <message>
        <source>The %1 validation and %2 test rows count as public: ε does not cover them.</source>
        <translation>Die %1 Validierungs- und %2 Testzeilen gelten als öffentlich: ε umfasst sie nicht.</translation>
    </message>
    <message>
        <source>Any client with fewer than federated.min_rows, %1, takes no part.</source>
        <translation>Ein Client mit weniger Zeilen als federated.min_rows, %1, nimmt nicht teil.</translation>
    </message>
    <message>
        <source>Notes on the clients&apos; rows are left out of this log. “paceline inspect” shows them.</source>
        <translation>Hinweise zu den Zeilen der Clients fehlen in diesem Protokoll. „paceline inspect“ zeigt sie.</translation>
    </message>
    <message>
        <source>These weights were trained on the rows that are to score this run. Choose another data.test.</source>
        <translation>Diese Gewichte wurden mit den Zeilen trainiert, die diesen Lauf bewerten sollen. Wählen Sie ein anderes data.test.</translation>
    </message>
    <message>
        <source>These weights were trained on this data, split without regard to data.group, so they have seen the groups that would score them. Train them again with it.</source>
        <translation>Diese Gewichte wurden auf diesen Daten trainiert, aufgeteilt ohne Rücksicht auf data.group, und kennen daher die Gruppen, die sie bewerten würden. Trainieren Sie sie damit neu.</translation>
    </message>
    <message>
        <source>These weights were trained on this data with no test rows split off, so none of its rows can test them. Set data.test.</source>
        <translation>Diese Gewichte wurden auf diesen Daten trainiert, ohne dass Testzeilen abgetrennt wurden. Keine der Zeilen kann sie daher testen. Setzen Sie data.test.</translation>
    </message>
    <message>
        <source>These weights were trained on this data with no validation rows, so none of its rows can validate them. Set data.validation to 0.</source>
        <translation>Diese Gewichte wurden auf diesen Daten ohne Validierungszeilen trainiert. Keine der Zeilen kann sie daher validieren. Setzen Sie data.validation auf 0.</translation>
    </message>
    <message>
        <source>These weights seem to come from another split of this data, so they may have been trained on this run&apos;s test rows. Set data.test; or give this run the seed, data.validation and data.rules of the run that they are from.</source>
        <translation>Diese Gewichte scheinen von einer anderen Aufteilung dieser Daten zu stammen und wurden daher vielleicht mit den Testzeilen dieses Laufs trainiert. Setzen Sie data.test, oder geben Sie diesem Lauf den Seed, data.validation und data.rules des Laufs, von dem sie stammen.</translation>
    </message>
    <message>
        <source>The clients&apos; own models are over 4 GB, so they are not saved.</source>
        <translation>Die eigenen Modelle der Clients sind größer als 4 GB und werden daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>federated.buffer (%1) is above federated.clients (%2).</source>
        <translation>federated.buffer (%1) liegt über federated.clients (%2).</translation>
    </message>
    <message>
        <source>FedBuff</source>
        <translation>FedBuff</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>The updates for each server step. By default, half of the clients that work at once, and at most 10.</source>
        <translation>Die Updates je Schritt des Servers. Standardmäßig die Hälfte der zugleich arbeitenden Clients, höchstens 10.</translation>
    </message>
    <message>
        <source>federated.script must name the Python file with your algorithm, such as strategy.py.</source>
        <translation>federated.script muss die Python-Datei mit Ihrem Algorithmus nennen, etwa strategy.py.</translation>
    </message>
    <message>
        <source>attack.kind needs the built-in clients. Clients of your own can attack in their fit().</source>
        <translation>attack.kind braucht die eingebauten Clients. Eigene Clients können in ihrem fit() angreifen.</translation>
    </message>
    <message>
        <source>federated.deadline needs the built-in clients, as the simulated clock counts their steps.</source>
        <translation>federated.deadline braucht die eingebauten Clients, da die simulierte Uhr deren Schritte zählt.</translation>
    </message>
    <message>
        <source>Your own, in Python</source>
        <translation>Eigener, in Python</translation>
    </message>
    <message>
        <source>Python file</source>
        <translation>Python-Datei</translation>
    </message>
    <message>
        <source>It defines aggregate(), or fit() for clients of its own, or both. It runs with your rights, and gets the parameters.</source>
        <translation>Sie definiert aggregate(), oder fit() für eigene Clients, oder beides. Sie läuft mit Ihren Rechten und erhält die Parameter.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>The program that runs the file: a name on the PATH, or a path. It needs NumPy.</source>
        <translation>Das Programm, das die Datei ausführt: ein Name im PATH oder ein Pfad. Es braucht NumPy.</translation>
    </message>
    <message>
        <source>Clients of its own</source>
        <translation>Eigene Clients</translation>
    </message>
    <message>
        <source>The file brings the model, the data and the local training. By default, if it defines fit().</source>
        <translation>Die Datei bringt das Modell, die Daten und das lokale Training mit. Standardmäßig dann, wenn sie fit() definiert.</translation>
    </message>
    <message>
        <source>attack.clients must be a whole number, or a fraction below 1.</source>
        <translation>attack.clients muss eine ganze Zahl oder ein Anteil unter 1 sein.</translation>
    </message>
    <message>
        <source>attack.clients leaves none of the %1 clients honest.</source>
        <translation>Mit attack.clients bleibt keiner der %1 Clients ehrlich.</translation>
    </message>
    <message>
        <source>Hostile clients</source>
        <translation>Feindliche Clients</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>What some of the clients send in place of an honest update.</source>
        <translation>Was manche Clients statt eines ehrlichen Updates senden.</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>Gaußsches Rauschen</translation>
    </message>
    <message>
        <source>Flipped sign</source>
        <translation>Umgekehrtes Vorzeichen</translation>
    </message>
    <message>
        <source>Flipped labels</source>
        <translation>Vertauschte Labels</translation>
    </message>
    <message>
        <source>A little is enough</source>
        <translation>Ein wenig genügt</translation>
    </message>
    <message>
        <source>A count, or a fraction below 1. The seed decides who they are.</source>
        <translation>Eine Anzahl oder ein Anteil unter 1. Der Seed bestimmt, welche es sind.</translation>
    </message>
    <message>
        <source>Strength of the attack</source>
        <translation>Stärke des Angriffs</translation>
    </message>
    <message>
        <source>The deviation of the noise, or the factor on the flipped update. For little, the number of deviations, which by default follows from the numbers of clients.</source>
        <translation>Die Standardabweichung des Rauschens oder der Faktor am umgekehrten Update. Bei little die Zahl der Standardabweichungen, die standardmäßig aus den Zahlen der Clients folgt.</translation>
    </message>
    <message>
        <source>federated.algorithm %1 needs federated.aggregation mean, as its server goes by more than one combined update.</source>
        <translation>federated.algorithm %1 braucht federated.aggregation mean, da sein Server mehr als ein vereintes Update nutzt.</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>Aggregation</translation>
    </message>
    <message>
        <source>How a round&apos;s updates become one. All but the mean withstand some hostile clients, and weigh all clients alike.</source>
        <translation>Wie aus den Updates einer Runde eines wird. Alle außer dem Mittelwert halten einigen feindlichen Clients stand und gewichten alle Clients gleich.</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Trimmed mean</source>
        <translation>Getrimmter Mittelwert</translation>
    </message>
    <message>
        <source>Multi-Krum</source>
        <translation>Multi-Krum</translation>
    </message>
    <message>
        <source>Centred clipping</source>
        <translation>Zentriertes Kappen</translation>
    </message>
    <message>
        <source>Share taken as hostile</source>
        <translation>Als feindlich geltender Anteil</translation>
    </message>
    <message>
        <source>Of a round&apos;s updates, the share that the rule cuts off. By default that of the attack, or else a fifth.</source>
        <translation>Der Anteil der Updates einer Runde, den die Regel abschneidet. Standardmäßig der des Angriffs, sonst ein Fünftel.</translation>
    </message>
    <message>
        <source>Clipping radius</source>
        <translation>Kappradius</translation>
    </message>
    <message>
        <source>How far an update may pull from the last round&apos;s. By default, the round&apos;s median distance.</source>
        <translation>Wie weit ein Update von dem der letzten Runde wegziehen darf. Standardmäßig der Median der Abstände in der Runde.</translation>
    </message>
    <message>
        <source>Bucket size</source>
        <translation>Gruppengröße</translation>
    </message>
    <message>
        <source>So many random updates are averaged before the rule sees them. 2 helps under skewed labels.</source>
        <translation>So viele zufällige Updates werden gemittelt, bevor die Regel sie sieht. 2 hilft bei ungleich verteilten Labels.</translation>
    </message>
    <message>
        <source>federated.algorithm %1 cannot have federated.personalisation. Its clients can keep models of their own in their state.</source>
        <translation>federated.algorithm %1 kann kein federated.personalisation haben. Seine Clients können eigene Modelle in ihrem Zustand halten.</translation>
    </message>
    <message>
        <source>Personalisation</source>
        <translation>Personalisierung</translation>
    </message>
    <message>
        <source>How each client gets a model of its own, beside the shared one.</source>
        <translation>Wie jeder Client neben dem gemeinsamen ein eigenes Modell erhält.</translation>
    </message>
    <message>
        <source>Fine-tuning at the end</source>
        <translation>Feintuning am Ende</translation>
    </message>
    <message>
        <source>FedPer: its own last layer</source>
        <translation>FedPer: eigene letzte Schicht</translation>
    </message>
    <message>
        <source>Ditto: a second model</source>
        <translation>Ditto: ein zweites Modell</translation>
    </message>
    <message>
        <source>Epochs of fine-tuning</source>
        <translation>Epochen des Feintunings</translation>
    </message>
    <message>
        <source>Each client&apos;s passes over its rows from the final model, at the run&apos;s highest rate.</source>
        <translation>Die Durchgänge jedes Clients durch seine Zeilen, vom letzten Modell aus und mit der höchsten Lernrate des Laufs.</translation>
    </message>
    <message>
        <source>Ditto λ</source>
        <translation>Ditto λ</translation>
    </message>
    <message>
        <source>How hard a client&apos;s own model is pulled towards the shared one.</source>
        <translation>Wie stark das eigene Modell eines Clients zum gemeinsamen gezogen wird.</translation>
    </message>
    <message>
        <source>Only the method federated can be private. Choose it, or leave the [privacy] table out.</source>
        <translation>Nur die Methode federated kann privat sein. Wählen Sie sie, oder lassen Sie die Tabelle [privacy] weg.</translation>
    </message>
    <message>
        <source>Give privacy.epsilon or privacy.noise, not both: each decides the other.</source>
        <translation>Geben Sie privacy.epsilon oder privacy.noise an, nicht beides: Eines bestimmt das andere.</translation>
    </message>
    <message>
        <source>federated.algorithm %1 cannot be private, as its clients are not drawn independently.</source>
        <translation>federated.algorithm %1 kann nicht privat sein, da seine Clients nicht unabhängig gezogen werden.</translation>
    </message>
    <message>
        <source>federated.algorithm %1 cannot be private, as its server hears more of a client than one clipped update. Choose fedavg, fedprox, fedadam or fedyogi.</source>
        <translation>federated.algorithm %1 kann nicht privat sein, da sein Server von einem Client mehr erfährt als ein gekapptes Update. Wählen Sie fedavg, fedprox, fedadam oder fedyogi.</translation>
    </message>
    <message>
        <source>Differential privacy</source>
        <translation>Differenzielle Privatsphäre</translation>
    </message>
    <message>
        <source>Budget ε</source>
        <translation>Budget ε</translation>
    </message>
    <message>
        <source>Makes the run private for whole clients, with the least noise that stays within this.</source>
        <translation>Macht den Lauf für ganze Clients privat, mit dem geringsten Rauschen, das dies einhält.</translation>
    </message>
    <message>
        <source>Instead of a budget: the deviation of the noise on the sum, over the clipping length.</source>
        <translation>Statt eines Budgets: die Standardabweichung des Rauschens auf der Summe, geteilt durch die Kapplänge.</translation>
    </message>
    <message>
        <source>The chance that the bound of ε fails. Keep it below one over the number of clients.</source>
        <translation>Die Wahrscheinlichkeit, dass die Schranke ε nicht hält. Halten Sie sie unter dem Kehrwert der Zahl der Clients.</translation>
    </message>
    <message>
        <source>Clipping length</source>
        <translation>Kapplänge</translation>
    </message>
    <message>
        <source>A longer update is shortened to this. The noise is in proportion to it.</source>
        <translation>Ein längeres Update wird darauf gekürzt. Das Rauschen ist dazu proportional.</translation>
    </message>
    <message>
        <source>Draw from the seed</source>
        <translation>Aus dem Seed ziehen</translation>
    </message>
    <message>
        <source>Makes the run repeatable, for research only: whoever has the history can then subtract the noise.</source>
        <translation>Macht den Lauf wiederholbar, nur für die Forschung: Wer den Verlauf hat, kann dann das Rauschen abziehen.</translation>
    </message>
    <message>
        <source>A private run needs federated.aggregation mean: its noise is measured out for a sum.</source>
        <translation>Ein privater Lauf braucht federated.aggregation mean: Sein Rauschen ist für eine Summe bemessen.</translation>
    </message>
    <message>
        <source>A private run cannot have federated.personalisation, as the clients&apos; own models would be stored without noise.</source>
        <translation>Ein privater Lauf kann kein federated.personalisation haben, da die eigenen Modelle der Clients ohne Rauschen gespeichert würden.</translation>
    </message>
    <message>
        <source>A private run needs federated.client_validation 0, as scores on the clients&apos; rows would be stored without noise.</source>
        <translation>Ein privater Lauf braucht federated.client_validation 0, da Werte auf den Zeilen der Clients ohne Rauschen gespeichert würden.</translation>
    </message>
    <message>
        <source>A private run cannot have federated.deadline, as its simulated time would tell which clients were drawn.</source>
        <translation>Ein privater Lauf kann kein federated.deadline haben, da seine simulierte Zeit verriete, welche Clients gezogen wurden.</translation>
    </message>
    <message>
        <source>A private run cannot have compression.memory, which carries one round&apos;s update into the next.</source>
        <translation>Ein privater Lauf kann kein compression.memory haben, das das Update einer Runde in die nächste trägt.</translation>
    </message>
    <message>
        <source>A private run cannot have attack.kind little, whose clients pass on what they see of the honest ones&apos; updates.</source>
        <translation>Ein privater Lauf kann nicht attack.kind little haben, dessen Clients weitergeben, was sie von den Updates der ehrlichen sehen.</translation>
    </message>
    <message>
        <source>A private run cannot have schedule.kind autolrs, which goes by the clients&apos; losses. Choose search.</source>
        <translation>Ein privater Lauf kann nicht schedule.kind autolrs haben, das sich nach den Verlusten der Clients richtet. Wählen Sie search.</translation>
    </message>
    <message>
        <source>Simulated seconds a step</source>
        <translation>Simulierte Sekunden je Schritt</translation>
    </message>
    <message>
        <source>What a local step takes on a client of median speed. No real time is spent waiting.</source>
        <translation>Was ein lokaler Schritt auf einem mittelschnellen Client dauert. Echte Zeit vergeht beim Warten nicht.</translation>
    </message>
    <message>
        <source>Spread of speeds</source>
        <translation>Streuung der Geschwindigkeiten</translation>
    </message>
    <message>
        <source>The deviation of the logarithm of the clients&apos; speeds. At 1, one client in six is over 2.7 times slower than the median.</source>
        <translation>Die Standardabweichung des Logarithmus der Geschwindigkeiten der Clients. Bei 1 ist jeder sechste Client über 2,7-mal langsamer als der Median.</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>The simulated seconds after which a round ends without its slow clients.</source>
        <translation>Die simulierten Sekunden, nach denen eine Runde ohne ihre langsamen Clients endet.</translation>
    </message>
    <message>
        <source>The last layer stays at the clients, so the shared model is scored with the one that they started from.</source>
        <translation>Die letzte Schicht bleibt bei den Clients; das gemeinsame Modell wird daher mit der bewertet, von der sie ausgingen.</translation>
    </message>
    <message>
        <source>The noise may be too strong: draw more clients in a round, or lower privacy.clip.</source>
        <translation>Das Rauschen ist vielleicht zu stark: Ziehen Sie mehr Clients je Runde, oder senken Sie privacy.clip.</translation>
    </message>
    <message>
        <source>The hostile clients may be the cause.</source>
        <translation>Die feindlichen Clients können die Ursache sein.</translation>
    </message>
    <message>
        <source>The shared model has no trained last layer, so go by the clients&apos; own models.</source>
        <translation>Das gemeinsame Modell hat keine trainierte letzte Schicht; maßgeblich sind die eigenen Modelle der Clients.</translation>
    </message>
    <message>
        <source>attack.kind label-flip needs labels, but a text has only its own characters.</source>
        <translation>attack.kind label-flip braucht Labels, aber ein Text hat nur seine eigenen Zeichen.</translation>
    </message>
    <message>
        <source>These clients are hostile: %1.</source>
        <translation>Diese Clients sind feindlich: %1.</translation>
    </message>
    <message>
        <source>A private run cannot have batch norm, whose statistics would leave the clients without noise. Choose a model without it, such as one with group norm.</source>
        <translation>Ein privater Lauf kann keine Batch-Norm haben, deren Statistiken die Clients ohne Rauschen verließen. Wählen Sie ein Modell ohne sie, etwa eines mit Group-Norm.</translation>
    </message>
    <message>
        <source>The rate search of a private run needs validation rows, as the clients&apos; losses are private. Give it some, or choose another schedule.kind.</source>
        <translation>Die Lernratensuche eines privaten Laufs braucht Validierungszeilen, da die Verluste der Clients privat sind. Geben Sie ihr welche, oder wählen Sie ein anderes schedule.kind.</translation>
    </message>
    <message>
        <source>Each round draws a client with the chance %1, clips its update to %2, and adds noise of %3 times that. %4 rounds spend ε = %5 at δ = %6.</source>
        <translation>Jede Runde zieht einen Client mit der Wahrscheinlichkeit %1, kappt sein Update auf %2 und addiert Rauschen vom %3-Fachen davon. %4 Runden verbrauchen ε = %5 bei δ = %6.</translation>
    </message>
    <message>
        <source>ε covers all rows of any one client, against whoever gets this run&apos;s weights, points and checkpoints. The server is trusted: it sees every update. ε does not cover the number of clients, the data&apos;s columns, the running time, or other runs on the same clients.</source>
        <translation>ε umfasst alle Zeilen jedes einzelnen Clients, gegenüber allen, die Gewichte, Punkte und Checkpoints dieses Laufs erhalten. Dem Server wird vertraut: Er sieht jedes Update. Nicht umfasst sind die Zahl der Clients, die Spalten der Daten, die Laufzeit und andere Läufe mit denselben Clients.</translation>
    </message>
    <message>
        <source>privacy.delta is at least one over the number of clients. Such a bound would allow one client&apos;s rows to be published outright.</source>
        <translation>privacy.delta ist mindestens der Kehrwert der Zahl der Clients. Eine solche Schranke ließe zu, die Zeilen eines Clients offen zu veröffentlichen.</translation>
    </message>
    <message>
        <source>privacy.seeded is on, so whoever has this run&apos;s seed can subtract the noise. Its ε is for research, and protects nobody.</source>
        <translation>privacy.seeded ist an; wer den Seed dieses Laufs hat, kann also das Rauschen abziehen. Sein ε dient der Forschung und schützt niemanden.</translation>
    </message>
    <message>
        <source>Stopping early: another round would spend more than privacy.epsilon.</source>
        <translation>Vorzeitiger Stopp: Eine weitere Runde verbrauchte mehr als privacy.epsilon.</translation>
    </message>
    <message>
        <source>No client can meet federated.deadline: the fastest needs %1 simulated seconds.</source>
        <translation>Kein Client kann federated.deadline einhalten: Der schnellste braucht %1 simulierte Sekunden.</translation>
    </message>
    <message>
        <source>federated.personalisation fedper keeps the last layer at the clients, so the model needs more than one.</source>
        <translation>federated.personalisation fedper lässt die letzte Schicht bei den Clients; das Modell braucht also mehr als eine.</translation>
    </message>
    <message>
        <source>AutoLRS needs a validate() that returns a loss. Add one, or choose another schedule.kind.</source>
        <translation>AutoLRS braucht ein validate(), das einen Verlust liefert. Fügen Sie eines hinzu, oder wählen Sie ein anderes schedule.kind.</translation>
    </message>
    <message>
        <source>The rate search needs a “loss” among the metrics that %1 returns.</source>
        <translation>Die Lernratensuche braucht ein „loss“ unter den Metriken, die %1 liefert.</translation>
    </message>
    <message>
        <source>The script&apos;s model has %1 weights.</source>
        <translation>Das Modell des Skripts hat %1 Gewichte.</translation>
    </message>
    <message>
        <source>“%1” is damaged, so the privacy that the run has spent is not known.</source>
        <translation>„%1“ ist beschädigt; daher ist nicht bekannt, wie viel Privatsphäre der Lauf verbraucht hat.</translation>
    </message>
    <message>
        <source>Rounds that were lost since the checkpoint count towards ε: %1.</source>
        <translation>Runden, die seit dem Checkpoint verloren gingen, zählen zu ε: %1.</translation>
    </message>
    <message>
        <source>The branch starts with ε = %1 spent, which leaves no round within privacy.epsilon.</source>
        <translation>Der Zweig beginnt mit verbrauchtem ε = %1, sodass keine Runde mehr in privacy.epsilon passt.</translation>
    </message>
    <message>
        <source>From here on, the noise multiplier is %1.</source>
        <translation>Von hier an ist der Rauschfaktor %1.</translation>
    </message>
    <message>
        <source>No noise keeps so many rounds within privacy.epsilon. Raise it, or privacy.delta.</source>
        <translation>Kein Rauschen hält so viele Runden innerhalb von privacy.epsilon. Erhöhen Sie es, oder privacy.delta.</translation>
    </message>
    <message>
        <source>The clients&apos; own models, on their own rows</source>
        <translation>Die eigenen Modelle der Clients, auf ihren eigenen Zeilen</translation>
    </message>
</context>
<context>
    <name>paceline::TimeEstimator</name>
    <message>
        <source>about %1 s</source>
        <translation>etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min</source>
        <translation>etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 h</source>
        <translation>etwa %1 h</translation>
    </message>
    <message>
        <source>timing a run…</source>
        <translation>Dauer wird gemessen…</translation>
    </message>
</context>
<context>
    <name>paceline::Transfers</name>
    <message>
        <source>The backup failed.</source>
        <translation>Die Sicherung ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>Der Export ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
</context>
<context>
    <name>paceline::TunedStudyView</name>
    <message>
        <source>Use the settings of run %1…</source>
        <translation>Einstellungen von Lauf %1 verwenden…</translation>
    </message>
    <message>
        <source>Opens a single run with these settings in the form</source>
        <translation>Öffnet einen einzelnen Lauf mit diesen Einstellungen im Formular</translation>
    </message>
    <message>
        <source>Runs in the search space</source>
        <translation>Läufe im Suchraum</translation>
    </message>
    <message>
        <source>No run has finished yet.</source>
        <translation>Noch ist kein Lauf fertig.</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Bisher bester Wert</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>Jeder Lauf</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bester</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>aussortiert</translation>
    </message>
    <message>
        <source>The runs are ranked here as they finish.</source>
        <translation>Hier erscheint die Rangfolge der fertigen Läufe.</translation>
    </message>
    <message>
        <source>Run %1 is the best</source>
        <translation>Lauf %1 ist der beste</translation>
    </message>
    <message>
        <source>Run %1 is the best so far</source>
        <translation>Lauf %1 ist der bisher beste</translation>
    </message>
</context>
<context>
    <name>paceline::TunedTable</name>
    <message>
        <source>Tuned settings and their scores</source>
        <translation>Abgestimmte Einstellungen und ihre Bewertungen</translation>
    </message>
</context>
<context>
    <name>paceline::VariationEditor</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log.</translation>
    </message>
    <message>
        <source>How to vary %1</source>
        <translation>Wie %1 variiert wird</translation>
    </message>
    <message>
        <source>Number of values</source>
        <translation>Anzahl der Werte</translation>
    </message>
    <message>
        <source>Back to one value</source>
        <translation>Zurück zu einem Wert</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>The tuner chooses a value for each run.</source>
        <translation>Das Tuning wählt für jeden Lauf einen Wert.</translation>
    </message>
    <message>
        <source>%1, with semicolons between them</source>
        <translation>%1, durch Semikolons getrennt</translation>
    </message>
</context>
</TS>
