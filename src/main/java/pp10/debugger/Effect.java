package pp10.debugger;

import pp10.source.Message;
import pp10.vm.Access;

/** What one instruction did: the cells that it touched, and a sentence with its real values. */
public record Effect(int pc, Access access, Message caption) {}
