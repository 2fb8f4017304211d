package pp10.workbench.ui;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.util.FontUtils;
import java.util.concurrent.CompletableFuture;

/** The typefaces that come with the product. */
final class Fonts {
    private Fonts() {}

    static boolean areInstalled() {
        return FlatInterFont.FAMILY.equals(FlatLaf.getPreferredFontFamily());
    }

    /** They are unpacked on another core while the theme is read. FlatLaf waits for a family when it first needs it. */
    static void install() {
        // Each file takes a few milliseconds, so the italics are left for Java to slant.
        CompletableFuture<Void> text = CompletableFuture.runAsync(() -> {
            FlatInterFont.installStyle(FlatInterFont.STYLE_REGULAR);
            FlatInterFont.installStyle(FlatInterFont.STYLE_BOLD);
        });
        CompletableFuture<Void> others = text.thenRunAsync(() -> {
            FlatInterFont.installStyle(FlatInterFont.STYLE_SEMIBOLD);
            FlatJetBrainsMonoFont.installStyle(FlatJetBrainsMonoFont.STYLE_REGULAR);
            FlatJetBrainsMonoFont.installStyle(FlatJetBrainsMonoFont.STYLE_BOLD);
        });
        FontUtils.registerFontFamilyLoader(FlatInterFont.FAMILY, text::join);
        FontUtils.registerFontFamilyLoader(FlatInterFont.FAMILY_SEMIBOLD, others::join);
        FontUtils.registerFontFamilyLoader(FlatJetBrainsMonoFont.FAMILY, others::join);
        FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
        FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
        FlatLaf.setPreferredMonospacedFontFamily(FlatJetBrainsMonoFont.FAMILY);
    }
}
