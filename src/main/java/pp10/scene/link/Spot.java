package pp10.scene.link;

import pp10.object.Segment;

/**
 * What lies under a point of the picture.
 *
 * @param unit an index in link order
 * @param offset in the unit's code or data; -1 for the header of its block
 */
public record Spot(Part part, int unit, Segment segment, int offset) {
    public boolean isHeader() {
        return offset < 0;
    }
}
