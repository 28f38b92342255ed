package umpire.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import org.junit.jupiter.api.Test;

class QrCodeTest {
  @Test
  void theRenderedCodeDecodesToTheUrl() throws Exception {
    String rendered = QrCode.render("http://192.168.1.20:8080/").replace(QrCode.RESET, "");
    BitMatrix modules = BitMatrix.parse(rendered, QrCode.DARK_MODULE, QrCode.LIGHT_MODULE);
    int[] bounds = modules.getEnclosingRectangle();
    var cropped = new BitMatrix(bounds[2]);
    for (int i = 0; i < bounds[2] * bounds[2]; i++) {
      if (modules.get(bounds[0] + i % bounds[2], bounds[1] + i / bounds[2])) {
        cropped.set(i % bounds[2], i / bounds[2]);
      }
    }

    assertThat(bounds[0]).as("the quiet zone").isEqualTo(4);
    assertThat(new Decoder().decode(cropped).getText()).isEqualTo("http://192.168.1.20:8080/");
  }
}
