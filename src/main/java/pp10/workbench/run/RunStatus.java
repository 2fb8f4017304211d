package pp10.workbench.run;

import java.awt.Color;
import java.util.function.Function;
import pp10.debugger.Moment;
import pp10.debugger.Progress;
import pp10.debugger.memory.Values;
import pp10.scene.Palette;
import pp10.source.Diagnostic;
import pp10.source.Message;

/** Where a run stands, in a few words, for the caption and the status bar. */
record RunStatus(Message text, String icon, Function<Palette, Color> color) {
    static RunStatus of(Runner runner) {
        Session session = runner.session().orElse(null);
        if (session == null) {
            return new RunStatus(Message.of("run.status.none"), "circle-dashed", Palette::muted);
        }
        Progress progress = session.progress().orElse(null);
        if (progress != null) {
            return progress.isRunning()
                    ? new RunStatus(Message.of("run.status.running"), "circle-play", Palette::accent)
                    : new RunStatus(Message.of("run.status.searching"), "history", Palette::accent);
        }
        Moment moment = session.moment();
        int pc = moment.state().pc();
        Message place = session.program().placeOf(pc).map(Values::plain).orElse(Message.of("run.status.address", pc));
        Diagnostic fault = moment.fault();
        if (fault != null) {
            return new RunStatus(
                    Message.of("run.status.faulted", fault.code().toString(), place), "circle-x", Palette::error);
        }
        return switch (moment.status()) {
            case WAITING -> new RunStatus(Message.of("run.status.waiting", place), "keyboard", Palette::warning);
            case HALTED ->
                new RunStatus(
                        Message.of("run.status.halted", Numbers.grouped(moment.step())), "circle-check", Palette::ok);
            default -> new RunStatus(Message.of("run.status.paused", place), "pause", Palette::muted);
        };
    }
}
