package io.offslice.examples.fix;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.offslice.ByteSlice;

/**
 * The part of FIX 4.4 that the example speaks. A message is a run of fields, with SOH where this shows a bar:
 *
 * <pre>
 * 8=FIX.4.4|9=10|35=0|34=1|10=165|
 *                ^--body--^
 * </pre>
 */
final class Fix {
    static final byte SOH = 1;

    /** All that comes before the body's length. */
    static final byte[] BEGIN = "8=FIX.4.4\u00019=".getBytes(US_ASCII);

    /** Three digits and SOH follow this, and end the message. */
    static final byte[] CHECKSUM = "10=".getBytes(US_ASCII);

    /** Prices count in ten-thousandths. */
    static final int PRICE_SCALE = 4;

    static final int AVG_PX = 6;
    static final int CL_ORD_ID = 11;
    static final int CUM_QTY = 14;
    static final int EXEC_ID = 17;
    static final int MSG_SEQ_NUM = 34;
    static final int MSG_TYPE = 35;
    static final int ORDER_ID = 37;
    static final int ORDER_QTY = 38;
    static final int ORD_STATUS = 39;
    static final int PRICE = 44;
    static final int REF_SEQ_NUM = 45;
    static final int SIDE = 54;
    static final int SYMBOL = 55;
    static final int TEXT = 58;
    static final int EXEC_TYPE = 150;
    static final int LEAVES_QTY = 151;

    static final char REJECT = '3';
    static final char EXECUTION_REPORT = '8';
    static final char NEW_ORDER = 'D';

    static final char BUY = '1';
    static final char SELL = '2';
    static final char FILLED = '2';
    static final char TRADE = 'F';

    private Fix() {}

    /** The sum of a range's bytes, modulo 256. */
    static int checksum(ByteSlice bytes, long from, long to) {
        return (int) bytes.sum(from, to) & 0xFF;
    }
}
