package pp10.grading;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import pp10.source.Messages;
import pp10.source.SourceText;

/** Marks as files for other programs. Students choose the names and outputs in them, so those always stay text. */
public final class MarkSheets {
    private MarkSheets() {}

    /** A row for each project and test. */
    public static String csv(List<Marks> all, Messages messages) {
        // Without this mark, Excel takes the file to be in the system's old encoding.
        StringBuilder out = new StringBuilder().append(SourceText.BYTE_ORDER_MARK);
        try (CSVPrinter printer = new CSVPrinter(out, CSVFormat.RFC4180)) {
            printer.printRecord("project", "test", "passed", "outcome", "reason");
            for (Marks marks : all) {
                for (Verdict verdict : marks.verdicts()) {
                    printer.printRecord(
                            noFormula(marks.project()),
                            noFormula(verdict.test().name()),
                            verdict.passed() ? 1 : 0,
                            verdict.outcome(),
                            noFormula(verdict.reason(messages)));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    /** A suite for each project, and a case for each of its tests. */
    public static String junit(List<Marks> all, Messages messages) {
        StringWriter out = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            open(xml, "testsuites");
            for (Marks marks : all) {
                open(
                        xml,
                        "testsuite",
                        "name",
                        marks.project(),
                        "tests",
                        "" + marks.verdicts().size(),
                        "failures",
                        "" + marks.failed());
                for (Verdict verdict : marks.verdicts()) {
                    open(
                            xml,
                            "testcase",
                            "classname",
                            marks.project(),
                            "name",
                            verdict.test().name());
                    if (!verdict.passed()) {
                        open(xml, "failure", "type", verdict.outcome(), "message", verdict.reason(messages));
                        xml.writeEndElement();
                    }
                    xml.writeEndElement();
                }
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return out + "\n";
    }

    /** Starts an element on a new line. The attributes come as a name, then its value. */
    private static void open(XMLStreamWriter xml, String element, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            // XML has no way at all to write these characters.
            xml.writeAttribute(
                    attributes[i], attributes[i + 1].replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", "\uFFFD"));
        }
    }

    /** A spreadsheet would run a cell that starts like a formula. It would also start a cell at a {@code ;}, in French. */
    private static String noFormula(String cell) {
        return cell.replaceAll("(^|;)(?=[\\s\"]*[=+@-])", "$1'");
    }
}
