package umpire.cli.serve;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;

/** Renders a QR code for a terminal. Coloured spaces scan in any theme, font and encoding. */
final class QrCode {
  static final String DARK_MODULE = "\u001b[48;5;16m  ";
  static final String LIGHT_MODULE = "\u001b[48;5;231m  ";
  static final String RESET = "\u001b[0m";

  private QrCode() {}

  static String render(String url) {
    BitMatrix modules;
    try {
      modules = new QRCodeWriter().encode(url, BarcodeFormat.QR_CODE, 0, 0);
    } catch (WriterException e) {
      throw new IllegalArgumentException("the URL is too long for a QR code", e);
    }
    var output = new StringBuilder();
    for (int y = 0; y < modules.getHeight(); y++) {
      for (int x = 0; x < modules.getWidth(); x++) {
        output.append(modules.get(x, y) ? DARK_MODULE : LIGHT_MODULE);
      }
      output.append(RESET).append('\n');
    }
    return output.toString();
  }
}
