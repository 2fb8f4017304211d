package pp10;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package may import only from the rows above its own. */
    private static final List<List<String>> ROWS = List.of(
            List.of("source"),
            List.of("pcode"),
            List.of("object"),
            List.of("compiler", "assembler"),
            List.of("linker"),
            List.of("loader"),
            List.of("vm"),
            List.of("project"),
            List.of("debugger", "analysis", "grading"),
            List.of("scene"),
            List.of("workbench"),
            List.of("cli"));

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("pp10");

    @Test
    void eachPackageImportsOnlyFromTheRowsAboveIt() {
        List<String> wrong = new ArrayList<>();
        for (JavaClass from : PRODUCT) {
            assertThat(rowOf(from)).as("the row of %s", from).isNotNegative();
            from.getDirectDependenciesFromSelf().forEach(use -> {
                JavaClass to = use.getTargetClass().getBaseComponentType();
                if (to.getName().startsWith("pp10.") && !topOf(to).equals(topOf(from)) && rowOf(to) >= rowOf(from)) {
                    wrong.add(use.getDescription());
                }
            });
        }
        assertThat(wrong).isEmpty();
    }

    @Test
    void theToolchainKnowsNoSwingAndNoAwt() {
        noClasses()
                .that()
                .resideOutsideOfPackages("pp10.scene..", "pp10.workbench..", "pp10.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "java.awt..")
                .check(PRODUCT);
    }

    @Test
    void noStaticFieldCanChange() {
        fields().that().areStatic().should().haveModifier(JavaModifier.FINAL).check(PRODUCT);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    private static String topOf(JavaClass type) {
        return type.getName().split("\\.")[1];
    }

    private static int rowOf(JavaClass type) {
        return IntStream.range(0, ROWS.size())
                .filter(row -> ROWS.get(row).contains(topOf(type)))
                .findFirst()
                .orElse(-1);
    }
}
