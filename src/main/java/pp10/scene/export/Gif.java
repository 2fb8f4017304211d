package pp10.scene.export;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a looping GIF. Each frame holds only the pixels that differ from the one before. */
final class Gif implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private final GifColors colors;
    private byte[] shown = new byte[0];

    Gif(OutputStream stream, GifColors colors) throws IOException {
        this.out = new MemoryCacheImageOutputStream(stream);
        this.colors = colors;
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    void add(BufferedImage image, int hundredths) throws IOException {
        int width = image.getWidth();
        int[] pixels = pixels(image);
        boolean isFirst = shown.length == 0;
        if (isFirst) {
            shown = new byte[pixels.length];
        }
        BufferedImage changes =
                new BufferedImage(width, image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colors.model());
        byte[] changed = ((DataBufferByte) changes.getRaster().getDataBuffer()).getData();
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < pixels.length; i++) {
            byte index = colors.indexOf(pixels[i]);
            if (index != shown[i]) {
                shown[i] = index;
                changed[i] = index;
                bounds.add(i % width, i / width);
            }
        }
        bounds.setSize(Math.max(0, bounds.width) + 1, Math.max(0, bounds.height) + 1);
        // A copy, because the JDK's writer does not heed where a subimage starts.
        BufferedImage part =
                new BufferedImage(bounds.width, bounds.height, BufferedImage.TYPE_BYTE_INDEXED, colors.model());
        part.getRaster()
                .setDataElements(
                        0,
                        0,
                        changes.getRaster().createChild(bounds.x, bounds.y, bounds.width, bounds.height, 0, 0, null));
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(part, null, metadata(part, bounds, hundredths, isFirst)), plain);
        out.flush();
    }

    @Override
    public void close() throws IOException {
        writer.endWriteSequence();
        writer.dispose();
        out.close();
    }

    private IIOMetadata metadata(BufferedImage part, Rectangle bounds, int hundredths, boolean isFirst)
            throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        root.appendChild(node(
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", bounds.x,
                        "imageTopPosition", bounds.y,
                        "imageWidth", bounds.width,
                        "imageHeight", bounds.height,
                        "interlaceFlag", false)));
        root.appendChild(node(
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        false,
                        "transparentColorFlag",
                        true,
                        "delayTime",
                        hundredths,
                        "transparentColorIndex",
                        GifColors.UNCHANGED)));
        if (isFirst) {
            // The customary way to say "repeat for ever".
            IIOMetadataNode loop =
                    node("ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(part), null);
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        return node;
    }
}
