/** A page table that watches a program's data accesses. The machine knows nothing of it, so it costs nothing when off. */
@NullMarked
package pp10.vm.paging;

import org.jspecify.annotations.NullMarked;
