package pp10.workbench.graph;

/** The three graphs. */
enum GraphKind {
    IMPORTS("graph.imports", "graph.imports.caption", "graph.unit"),
    CALLS("graph.calls", "graph.calls.caption", "graph.routine"),
    FLOW("graph.flow", "graph.flow.caption", "graph.routine");

    final String label;
    final String caption;

    /** What its chooser lists. */
    final String chooser;

    GraphKind(String label, String caption, String chooser) {
        this.label = label;
        this.caption = caption;
        this.chooser = chooser;
    }
}
