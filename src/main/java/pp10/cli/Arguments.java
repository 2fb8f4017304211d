package pp10.cli;

import java.util.ArrayList;
import java.util.List;

/** Puts the other usual ways of calling a command into the one that the parser knows: the command comes first. */
final class Arguments {
    private Arguments() {}

    static String[] inOrder(String[] given, List<String> commands) {
        List<String> words = new ArrayList<>(List.of(given));
        int first = given.length == 0 ? 0 : given[0].equals("--lang") ? 2 : given[0].startsWith("--lang=") ? 1 : 0;
        if (first < words.size() && words.get(first).equals("help")) {
            words.remove(first);
            words.add("--help");
        }
        if (first < words.size() && commands.contains(words.get(first))) {
            words.add(0, words.remove(first));
        }
        return words.toArray(String[]::new);
    }
}
