package pp10.vm;

/** Where a program prints. */
public interface Output {
    void print(String text);
}
