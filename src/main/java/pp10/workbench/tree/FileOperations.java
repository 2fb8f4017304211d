package pp10.workbench.tree;

import java.awt.Component;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import pp10.analysis.Identifiers;
import pp10.project.FileNames;
import pp10.project.ProjectFile;
import pp10.project.RenamedSettings;
import pp10.project.SafeFiles;
import pp10.source.Message;
import pp10.source.Messages;
import pp10.source.Place;
import pp10.workbench.Background;
import pp10.workbench.Context;
import pp10.workbench.files.Buffer;
import pp10.workbench.files.OpenFiles;
import pp10.workbench.start.Template;
import pp10.workbench.ui.Command;
import pp10.workbench.ui.Opener;
import pp10.workbench.ui.Prompt;
import pp10.workbench.ui.TextPrompt;

/** Makes, renames, deletes and reveals files, asking what it needs to know. None of these ever replaces a file. */
final class FileOperations {
    private final Context context;
    private final Messages messages;
    private final OpenFiles files;
    private final Component window;

    FileOperations(Context context, OpenFiles files, Component window) {
        this.context = context;
        this.messages = context.messages();
        this.files = files;
        this.window = window;
    }

    void create(Template template, Path folder) {
        String title = messages.text(
                switch (template) {
                    case PROGRAM -> "tree.new-program.title";
                    case MODULE -> "tree.new-module.title";
                    case ASSEMBLY -> "tree.new-assembly.title";
                });
        new TextPrompt(window, messages, title, messages.text("tree.new-unit.question"), "")
                .open(
                        messages.text("start.create"),
                        name -> Identifiers.check(unitName(name))
                                .or(() -> checkFree(folder, template.fileName(unitName(name)))),
                        name -> context.background()
                                .read(
                                        () -> template.create(
                                                folder,
                                                unitName(name),
                                                messages.locale(),
                                                context.project().encoding()),
                                        file -> {
                                            files.checkDisk();
                                            context.open(Place.ofFile(
                                                    context.project().nameOf(file)));
                                        },
                                        this::complain));
    }

    void createFolder(Path parent) {
        new TextPrompt(window, messages, messages.text("tree.new-folder.title"), "", "")
                .open(
                        messages.text("start.create"),
                        name -> checkFree(parent, name),
                        name -> context.background()
                                .write(
                                        () -> Files.createDirectory(parent.resolve(name)),
                                        files::checkDisk,
                                        this::complain));
    }

    void rename(Path path) {
        String old = FileNames.name(path);
        new TextPrompt(window, messages, messages.text("tree.rename.title", old), "", old)
                .open(
                        messages.text("tree.rename.verb"),
                        name -> name.equals(old) ? Optional.empty() : checkFree(path.resolveSibling(""), name),
                        name -> context.background()
                                .write(
                                        () -> SafeFiles.rename(path, name),
                                        () -> moved(path, path.resolveSibling(name)),
                                        this::complain));
    }

    /** The file has moved on the disk, so the project file follows it there, and not in a tab. */
    private void moved(Path from, Path to) {
        Path settings = context.folder().resolve(ProjectFile.NAME);
        Background.DiskChange follow = () -> {
            String text = Files.exists(settings) ? Files.readString(settings) : "";
            String changed = RenamedSettings.afterMove(text, context.folder(), from, to);
            if (!changed.equals(text)) {
                SafeFiles.write(settings, changed.getBytes(StandardCharsets.UTF_8));
            }
        };
        context.background()
                .write(
                        follow,
                        () -> {},
                        failure -> context.warn(Message.of("tree.settings-not-updated", SafeFiles.reason(failure))));
        files.moved(from, to);
    }

    void delete(Path path) {
        List<Buffer> inside = files.all().stream()
                .filter(buffer -> buffer.path().startsWith(path))
                .toList();
        String question = inside.stream().anyMatch(Buffer::isUnsaved)
                ? messages.text("tree.delete.unsaved")
                : messages.text("tree.delete.question");
        Runnable closeTabs = () -> {
            inside.forEach(files::close);
            files.checkDisk();
        };
        Consumer<IOException> failed = failure -> {
            // Java moves a file to another drive, but not a folder with anything in it.
            if (failure instanceof DirectoryNotEmptyException) {
                context.warn(Message.of("tree.delete.other-drive", FileNames.name(path)));
            } else {
                complain(failure);
            }
        };
        Runnable trash = () -> context.background()
                .write(() -> Trash.put(path, context.project().trash()), closeTabs, failed);
        new Prompt(window, messages.text("tree.delete.title", FileNames.name(path)), question)
                .answer(new Command(messages, "tree.delete.verb", trash))
                .cancel(messages)
                .open();
    }

    /** Starting a file manager may take long, so it keeps out of the way of saves. */
    void reveal(Path path) {
        context.background().launch(() -> Opener.reveal(path), isShown -> {
            if (!isShown) {
                context.warn(Message.of("tree.no-file-manager", path.toString()));
            }
        });
    }

    private Optional<Message> checkFree(Path folder, String name) {
        return FileNames.check(name)
                .or(() -> files.listing().get().entries().stream()
                        .filter(entry -> entry.path()
                                .toString()
                                .equals(folder.resolve(name).toString()))
                        .findFirst()
                        .map(entry -> Message.of("start.taken", name)));
    }

    private void complain(IOException failure) {
        context.warn(
                failure instanceof FileAlreadyExistsException taken
                        ? Message.of("start.taken", String.valueOf(taken.getFile()))
                        : Message.of("tree.failed", SafeFiles.reason(failure)));
    }

    /** Some will type the file's name. */
    private static String unitName(String typed) {
        return typed.replaceFirst("(?i)\\.(pp|pasm)$", "");
    }
}
