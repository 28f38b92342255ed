package umpire.cluster.membership;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.interfaces.RSAKey;
import org.apache.pekko.pki.pem.DERPrivateKeyLoader;
import org.apache.pekko.pki.pem.PEMDecoder;
import umpire.api.Require;

/**
 * Validates a node's TLS files at start-up. Pekko reads them only when it connects, and its errors
 * do not name the file.
 */
final class TlsFiles {
  private interface Parser<T> {
    T parse(byte[] pem) throws GeneralSecurityException;
  }

  private TlsFiles() {}

  /**
   * Validates ca.crt, tls.crt and tls.key in {@code directory}.
   *
   * @throws IllegalArgumentException naming the first invalid file
   */
  static void validate(Path directory) {
    X509Certificate authority =
        readFile(directory.resolve("ca.crt"), "a certificate", TlsFiles::parseCertificate);
    X509Certificate nodeCertificate =
        readFile(
            directory.resolve("tls.crt"),
            "a current certificate that ca.crt has signed",
            pem -> {
              X509Certificate certificate = parseCertificate(pem);
              certificate.checkValidity();
              certificate.verify(authority.getPublicKey());
              return certificate;
            });
    Path keyFile = directory.resolve("tls.key");
    PrivateKey key = readFile(keyFile, "an RSA key with no password", TlsFiles::parsePrivateKey);
    Require.that(
        key instanceof RSAKey privateKey
            && nodeCertificate.getPublicKey() instanceof RSAKey publicKey
            && privateKey.getModulus().equals(publicKey.getModulus()),
        keyFile + " is not the key of tls.crt");
  }

  private static X509Certificate parseCertificate(byte[] pem) throws GeneralSecurityException {
    return (X509Certificate)
        CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(pem));
  }

  private static PrivateKey parsePrivateKey(byte[] pem) {
    return DERPrivateKeyLoader.load(PEMDecoder.decode(new String(pem, StandardCharsets.US_ASCII)));
  }

  private static <T> T readFile(Path file, String expectedContent, Parser<T> parser) {
    try {
      return parser.parse(Files.readAllBytes(file));
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot read " + file + "; --cluster-tls must name this node's own directory", e);
    } catch (GeneralSecurityException | RuntimeException e) {
      throw new IllegalArgumentException(file + " is not " + expectedContent, e);
    }
  }
}
