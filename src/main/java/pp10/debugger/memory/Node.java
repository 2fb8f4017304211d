package pp10.debugger.memory;

import pp10.object.type.Type;

/** A variable, or an element or a field of one. Its name is the whole path, as in {@code table[3].x}. */
public record Node(String name, Type type, int address) {
    /** The elements of an array or the fields of a record; none for any other type. */
    public int childCount() {
        if (type.resolved() instanceof Type.Array array) {
            return (int) (array.high() - array.low() + 1);
        }
        return type.resolved() instanceof Type.Rec rec ? rec.fields().size() : 0;
    }

    Node child(int index) {
        if (type.resolved() instanceof Type.Array array) {
            String path = name + "[" + (array.low() + index) + "]";
            return new Node(
                    path, array.element(), address + index * array.element().size());
        }
        Type.Field field = ((Type.Rec) type.resolved()).fields().get(index);
        return new Node(name + "." + field.name(), field.type(), address + field.offset());
    }

    /** The index of the child that holds a cell. */
    int childAt(int cell) {
        if (type.resolved() instanceof Type.Array array) {
            return (cell - address) / array.element().size();
        }
        Type.Rec rec = (Type.Rec) type.resolved();
        return rec.fields().indexOf(rec.fieldAt((long) cell - address));
    }
}
