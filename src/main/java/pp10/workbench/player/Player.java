package pp10.workbench.player;

import java.awt.Component;
import java.awt.Cursor;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import pp10.scene.Box;
import pp10.scene.PhaseBar;
import pp10.scene.Poster;
import pp10.scene.Scene;
import pp10.source.Messages;
import pp10.workbench.Context;
import pp10.workbench.ui.Buttons;
import pp10.workbench.ui.Card;
import pp10.workbench.ui.Look;
import pp10.workbench.ui.Style;

/** All that surrounds the picture of a scene: the phases above it, and the caption and the controls below. */
public final class Player extends JPanel {
    /** How to lay a player out. In less than this height its picture would have to shrink, so the page scrolls instead. */
    public static final String FILL = "push, grow, w 0:100, h 0:246";

    private static final long serialVersionUID = 1;

    /** The scrubber stops this many times within a step. */
    private static final int TICKS = 50;

    /** What the controls need beside the tools, with a scrubber of a useful length. */
    private static final int TRANSPORT_WIDTH = 460;

    private static final int TOOL_MARGINS = 52;
    private static final int FOOTER_MARGINS = 20;
    private static final int LEAST_SCRUBBER = 30;
    private static final int PLAY_WIDTH = 44;
    private static final int GAP = 2;
    private static final int GAP_BEFORE_TOOL = 4;
    private static final int HEIGHT_FOR_LARGE_CAPTION = 380;

    private final transient Messages messages;
    private final transient Playhead playhead;
    private final transient Transport transport;
    private final JComponent picture;
    private final AbstractButton play;
    private final Drawing phases;
    private final Drawing caption;
    private final JSlider scrubber = new JSlider();
    private final JLabel count = Style.MUTED.label("");
    private final JPanel controls = new JPanel(new MigLayout("insets 0, gap 2, aligny center, hidemode 3"));
    private final MigLayout footerLayout = new MigLayout("insets 0 8 2 6, gap 0, wrap, fillx, hidemode 3", "[fill]");
    private final JPanel footer = new JPanel(footerLayout);
    private final List<AbstractButton> tools = new ArrayList<>();
    /** What gives way, in this order, where a high zoom leaves no room for all. Keys and menus do the same work. */
    private final List<List<JComponent>> spare = new ArrayList<>();

    private transient Scene scene;
    private transient Scene.@Nullable Caption announcement;
    private @Nullable JComponent standIn;
    private boolean isFollowing;

    /** The picture is the caller's, since it knows what a click on it means. It is repainted as the position moves. */
    public Player(Context context, Playhead playhead, Scene first, JComponent picture) {
        super(new MigLayout("insets 0, gap 0, wrap, fill", "[fill]", "[]2[grow, fill]6[]"));
        this.messages = context.messages();
        this.playhead = playhead;
        this.scene = first;
        this.picture = picture;
        transport = new Transport(messages, playhead, () -> scene);
        play = Buttons.primary(transport.play);
        phases = new Drawing(messages, Look::palette);
        phases.setPainter((pen, area) -> PhaseBar.paint(pen, area.inset(8, 0), scene, position()));
        caption = new Drawing(messages, Look::palette);
        caption.setPainter((pen, area) -> Poster.caption(pen, area, currentCaption()));
        setOpaque(false);
        setUpPhases();
        setUpControls(new Pace(messages, context.settings(), playhead));
        caption.setName("caption");
        footer.add(caption, "h 46!");
        footer.add(controls, "wmin 0");
        add(phases, "h " + (int) PhaseBar.HEIGHT + "!");
        add(picture, "wmin 0, hmin 0");
        add(new Card(footer), "wmin 0");
        transport.bindIn(this);
        playhead.position().onChange(position -> {
            picture.repaint();
            refresh();
            // The controls are not pulled from under the mouse.
            if (isCutOff() && footer.getMousePosition() == null) {
                bringIntoView();
            }
        });
        picture.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                if (isCutOff()) {
                    bringIntoView();
                }
            }
        });
    }

    /** Shows another scene, or the same one with other options. The playhead is the caller's to reset. */
    public void setScene(Scene newScene) {
        scene = newScene;
        ((MigLayout) controls.getLayout()).setComponentConstraints(count, "w " + countWidth() + "!");
        refresh();
    }

    /** Adds a button after the controls. It loses its label where room is short; the last added gives way first. */
    public void addTool(AbstractButton tool) {
        spare.add(spare.size() - tools.size(), List.of(tool));
        tools.add(tool);
        controls.add(tool, "gapleft " + GAP_BEFORE_TOOL);
    }

    /** Puts something in place of the controls, which are then off for the reason given; null brings them back. */
    public void replaceControls(@Nullable JComponent other, @Nullable String why) {
        if (standIn != null) {
            footer.remove(standIn);
        }
        standIn = other;
        if (other != null) {
            footer.add(other, "wmin 0");
        }
        controls.setVisible(other == null);
        transport.disableBecause(why);
        footer.revalidate();
        footer.repaint();
    }

    /** Says something in place of the step's caption; null brings that back. */
    public void announce(Scene.@Nullable Caption other) {
        announcement = other;
        refresh();
    }

    @Override
    public void doLayout() {
        int labels = tools.stream()
                .mapToInt(tool -> tool.getFontMetrics(tool.getFont())
                                .stringWidth(String.valueOf(tool.getAction().getValue(Action.NAME)))
                        + Look.scale(TOOL_MARGINS))
                .sum();
        boolean isWide = getWidth() >= Look.scale(TRANSPORT_WIDTH) + labels;
        tools.forEach(tool -> tool.setHideActionText(!isWide));
        fitControls();
        String height = getHeight() >= Look.scale(HEIGHT_FOR_LARGE_CAPTION) ? "h 46!" : "h 32!";
        if (!height.equals(footerLayout.getComponentConstraints(caption))) {
            footerLayout.setComponentConstraints(caption, height);
            footer.invalidate();
        }
        super.doLayout();
    }

    private boolean isCutOff() {
        return isShowing() && getVisibleRect().height < getHeight();
    }

    /** Scrolls the page to the picture and the caption. If only one fits it is the picture, unless a question is asked. */
    private void bringIntoView() {
        for (JComponent part : standIn == null ? List.of(footer, picture) : List.of(picture, footer)) {
            part.scrollRectToVisible(new Rectangle(part.getSize()));
        }
    }

    private void fitControls() {
        int need = Look.scale(FOOTER_MARGINS)
                + Arrays.stream(controls.getComponents())
                        .mapToInt(this::leastWidth)
                        .sum();
        for (List<JComponent> group : spare) {
            boolean fits = need <= getWidth();
            group.forEach(control -> control.setVisible(fits));
            if (!fits) {
                need -= group.stream().mapToInt(this::leastWidth).sum();
            }
        }
    }

    /** With the gap before it. */
    private int leastWidth(Component control) {
        Map<Component, Integer> fixed = Map.of(scrubber, LEAST_SCRUBBER, count, countWidth(), play, PLAY_WIDTH);
        Integer width = fixed.get(control);
        boolean isTool = control instanceof AbstractButton button && tools.contains(button);
        return (width == null ? control.getPreferredSize().width : Look.scale(width))
                + Look.scale(isTool ? GAP + GAP_BEFORE_TOOL : GAP);
    }

    /** The count has room for its longest text, so that the scrubber keeps its length under the mouse. */
    private int countWidth() {
        return Integer.toString(scene.steps()).length() * 20 + 18;
    }

    private void setUpPhases() {
        phases.setName("phases");
        phases.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        phases.setToolTipText(messages.text("player.phases"));
        phases.describe(messages.text("player.phases"));
        phases.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                Point2D point = Drawing.pointOf(event);
                List<Box> boxes = PhaseBar.boxes(phases.area().inset(8, 0), scene, messages);
                for (int i = 0; i < boxes.size() && standIn == null; i++) {
                    if (boxes.get(i).contains(point.getX(), point.getY())) {
                        transport.enter(scene.phases().get(i));
                    }
                }
            }
        });
    }

    private void setUpControls(Pace pace) {

        play.setHideActionText(true);
        scrubber.setName("scrubber");
        scrubber.getAccessibleContext().setAccessibleName(messages.text("player.position"));
        // The player's keys already move it, a whole step at a time.
        scrubber.setFocusable(false);
        scrubber.addChangeListener(event -> {
            if (!isFollowing) {
                double at = (double) scrubber.getValue() / TICKS;
                playhead.jumpTo(playhead.hasMotion() ? at : Math.rint(at));
            }
        });
        count.setName("count");
        count.setHorizontalAlignment(JLabel.CENTER);
        JComponent start = Buttons.tool(transport.start);
        JComponent end = Buttons.tool(transport.end);
        spare.addAll(List.of(List.of(start, end), List.of(scrubber), List.of(count)));
        controls.add(start);
        controls.add(Buttons.tool(transport.back));
        controls.add(play, "w " + PLAY_WIDTH + "!");
        controls.add(Buttons.tool(transport.next));
        controls.add(end);
        controls.add(scrubber, "w " + LEAST_SCRUBBER + ":60, pushx, growx");
        controls.add(count);
        controls.add(pace.button());
    }

    private void refresh() {
        isFollowing = true;
        scrubber.setMaximum(scene.steps() * TICKS);
        scrubber.setValue((int) Math.round(position() * TICKS));
        isFollowing = false;
        count.setText((Scene.stepAt(position()) + 1) + " / " + scene.steps());

        String sentence = messages.text(currentCaption().text());
        caption.describe(sentence);
        caption.repaint();
        phases.repaint();
    }

    private Scene.Caption currentCaption() {
        return announcement != null ? announcement : scene.caption(Scene.stepAt(position()));
    }

    private double position() {
        return Math.min(scene.steps(), playhead.position().get());
    }
}
