package pp10.workbench.graph;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import pp10.analysis.graph.Graph;
import pp10.analysis.graph.Graph.Edge;
import pp10.analysis.graph.Graph.Node;
import pp10.scene.Palette;
import pp10.workbench.ui.Keys;
import pp10.workbench.ui.Look;

/** Shows a picture in a scroll pane, and lets the mouse and the arrow keys pick its nodes. */
final class GraphCanvas extends JPanel implements Scrollable {
    private static final long serialVersionUID = 1;

    /** Hears of a node, with the linked address of the instruction that was clicked in it, or -1. */
    interface Listener {
        void picked(Node node, int address);

        void opened(Node node, int address);
    }

    private final transient Supplier<Palette> palette;
    private final transient Listener listener;
    private transient @Nullable Picture picture;
    private transient IntPredicate isLitAddress = address -> false;
    private int lit = -1;
    private boolean fits;

    GraphCanvas(Supplier<Palette> palette, Listener listener) {
        this.palette = palette;
        this.listener = listener;
        setName("graph");
        setFocusable(true);
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        bind(KeyEvent.VK_RIGHT, () -> lit + 1);
        bind(KeyEvent.VK_LEFT, () -> lit - 1);
        bind(KeyEvent.VK_DOWN, () -> along(Edge::from, Edge::to));
        bind(KeyEvent.VK_UP, () -> along(Edge::to, Edge::from));
        registerKeyboardAction(
                event -> litNode().ifPresent(node -> listener.opened(node, -1)),
                Keys.plain(KeyEvent.VK_ENTER),
                WHEN_FOCUSED);
    }

    void display(Picture next) {
        picture = next;
        lit = -1;
        relayOut();
    }

    Optional<Picture> picture() {
        return Optional.ofNullable(picture);
    }

    Optional<Node> litNode() {
        return picture()
                .filter(shown -> lit >= 0)
                .map(shown -> shown.graph().nodes().get(lit));
    }

    /** Lights a node, or none for -1, and the instructions that pass a test. */
    void light(int node, IntPredicate addresses) {
        boolean hasMoved = node != lit;
        lit = node;
        isLitAddress = addresses;
        getAccessibleContext()
                .setAccessibleDescription(litNode().map(GraphCanvas::spoken).orElse(""));
        if (hasMoved && node >= 0) {
            reveal(node);
        }
        repaint();
    }

    /** Whether a picture that is too large for the window shrinks, or scrolls. */
    void setFits(boolean shrinks) {
        fits = shrinks;
        relayOut();
    }

    /** Where a node is on the canvas. */
    Rectangle boundsOf(int node) {
        return picture()
                .map(shown -> transform(shown)
                        .createTransformedShape(shown.boxes().get(node))
                        .getBounds())
                .orElseGet(Rectangle::new);
    }

    /** A node that is in sight moves as little as it can, so that a click does not lose what it has hit. */
    void reveal(int node) {
        Rectangle view = getVisibleRect();
        Rectangle box = boundsOf(node);
        if (!view.intersects(box)) {
            int top = box.y - Math.max(Look.scale(24), (view.height - box.height) / 2);
            scrollRectToVisible(new Rectangle((int) box.getCenterX() - view.width / 2, top, view.width, view.height));
        } else if (box.height < view.height && box.width < view.width) {
            scrollRectToVisible(box);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (picture != null) {
            Graphics2D g = Look.smooth(graphics);
            g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            g.transform(transform(picture));
            new GraphPainter(g, picture, palette.get(), lit, isLitAddress).paint();
            g.dispose();
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return picture == null || fits
                ? new Dimension()
                : new Dimension((int) (picture.width() * Look.scale()), (int) (picture.height() * Look.scale()));
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return Look.scale(Lettering.ROW_HEIGHT);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return (orientation == SwingConstants.VERTICAL ? visible.height : visible.width) * 9 / 10;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }

    /** The picture is centred in whatever room it leaves. */
    private AffineTransform transform(Picture shown) {
        double room = Math.min(Math.max(1, getWidth()) / shown.width(), Math.max(1, getHeight()) / shown.height());
        double scale = fits ? Math.min(Look.scale(), room) : Look.scale();
        AffineTransform transform = AffineTransform.getTranslateInstance(
                Math.rint(Math.max(0, getWidth() - shown.width() * scale) / 2),
                Math.rint(Math.max(0, getHeight() - shown.height() * scale) / 2));
        transform.scale(scale, scale);
        return transform;
    }

    /** At once, since a node can be scrolled to only when the canvas has its new size. */
    private void relayOut() {
        revalidate();
        getRootPane().validate();
        repaint();
    }

    private void bind(int key, IntSupplier target) {
        registerKeyboardAction(
                event -> picture().ifPresent(shown -> {
                    int node = lit < 0
                            ? 0
                            : Math.floorMod(target.getAsInt(), shown.boxes().size());
                    pick(shown, node, -1);
                }),
                Keys.plain(key),
                WHEN_FOCUSED);
    }

    /** The node at the other end of the lit node's first edge in one direction, or else the lit node itself. */
    private int along(ToIntFunction<Edge> near, ToIntFunction<Edge> far) {
        return picture().stream()
                .flatMap(shown -> shown.graph().edges().stream())
                .filter(edge -> near.applyAsInt(edge) == lit && far.applyAsInt(edge) != lit)
                .mapToInt(far)
                .findFirst()
                .orElse(lit);
    }

    private void pick(Picture shown, int node, int address) {
        light(node, isLitAddress);
        listener.picked(shown.graph().nodes().get(node), address);
    }

    private static String spoken(Node node) {
        Stream<String> remarks =
                node.rows().stream().filter(row -> !row.isInstruction()).map(Graph.Row::text);
        return Stream.concat(Stream.of(node.title()), remarks).collect(Collectors.joining("; "));
    }

    /** A click picks, a double click opens the source, and a drag moves the picture. */
    private final class Mouse extends MouseAdapter {
        private @Nullable Point grip;

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            grip = event.getPoint();
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (grip != null) {
                Rectangle view = getVisibleRect();
                view.translate(grip.x - event.getX(), grip.y - event.getY());
                scrollRectToVisible(view);
            }
        }

        @Override
        public void mouseClicked(MouseEvent event) {
            picture().ifPresent(shown -> {
                AffineTransform transform = transform(shown);
                Point2D point = new Point2D.Double(
                        (event.getX() - transform.getTranslateX()) / transform.getScaleX(),
                        (event.getY() - transform.getTranslateY()) / transform.getScaleY());
                int node = shown.nodeAt(point);
                if (node >= 0 && event.getClickCount() == 2) {
                    listener.opened(shown.graph().nodes().get(node), shown.addressAt(node, point));
                } else if (node >= 0) {
                    pick(shown, node, shown.addressAt(node, point));
                }
            });
        }
    }
}
