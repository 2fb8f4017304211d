package pp10.workbench.objects;

import java.util.List;
import java.util.Objects;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import pp10.project.BuiltFile;
import pp10.scene.assembly.AssemblyScene;
import pp10.workbench.Context;
import pp10.workbench.player.Drawing;
import pp10.workbench.player.Player;
import pp10.workbench.player.Playhead;

/** Steps through the assembler's two passes, for any one of the project's assembly files. */
final class PassesView extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient Playhead playhead = new Playhead();
    private final JComboBox<String> chooser = new JComboBox<>();
    private final Drawing picture;
    private final Player player;
    private transient List<BuiltFile> files;
    private transient AssemblyScene scene;

    /** Each of the files, of which there is at least one, has assembled with no error. */
    PassesView(Context context, List<BuiltFile> first) {
        super(new MigLayout("insets 6 0 0 0, gap 4, wrap, fill, hidemode 3", "[fill]"));
        files = first;
        scene = sceneOf(first.get(0));
        picture = new Drawing(context.messages(), () -> context.palette().get());
        picture.setPainter((pen, area) -> scene.paint(
                pen, area, Math.min(scene.steps(), playhead.position().get())));
        picture.setName("passes");
        picture.setFocusable(true);
        picture.describe(context.messages().text("passes.tab"));
        player = new Player(context, playhead, scene, picture);
        chooser.setName("passes-file");
        chooser.getAccessibleContext().setAccessibleName(context.messages().text("passes.source"));
        chooser.addActionListener(event -> choose(0));
        setOpaque(false);
        add(chooser, "growx 0, wmin 0");
        add(player, "push, grow, w 0:100, h 0:100");
        show(first);
    }

    void show(List<BuiltFile> next) {
        Object chosen = chooser.getSelectedItem();
        double position = playhead.target();
        files = next;
        chooser.removeAllItems();
        next.forEach(file -> chooser.addItem(file.name()));
        chooser.setSelectedItem(chosen == null ? next.get(0).name() : chosen);
        chooser.setVisible(next.size() > 1);
        choose(position);
    }

    void focus() {
        picture.requestFocusInWindow();
    }

    void rest() {
        playhead.jumpTo(Math.ceil(playhead.target()));
    }

    private void choose(double position) {
        scene = sceneOf(files.get(Math.max(0, chooser.getSelectedIndex())));
        player.setScene(scene);
        playhead.reset(scene.steps(), position);
        picture.repaint();
    }

    private static AssemblyScene sceneOf(BuiltFile file) {
        return new AssemblyScene(
                file.text(),
                Objects.requireNonNull(file.assembly()),
                file.units().get(0));
    }
}
