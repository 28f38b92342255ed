package umpire.server.connection;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import java.net.InetAddress;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrustedProxiesTest {
  private final TrustedProxies proxies =
      new TrustedProxies(
          List.of(
              new IpSubnetFilterRule("10.0.0.0", 8, IpFilterRuleType.ACCEPT),
                  new IpSubnetFilterRule("fd00::", 8, IpFilterRuleType.ACCEPT),
              new IpSubnetFilterRule("192.168.1.9", 32, IpFilterRuleType.ACCEPT),
                  new IpSubnetFilterRule("::1", 128, IpFilterRuleType.ACCEPT)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          10.4.5.6     | 203.0.113.7                           | 203.0.113.7
          10.4.5.6     | 203.0.113.7:40007                     | 203.0.113.7
          10.4.5.6     | [2001:db8::7]:40007                   | 2001:db8::7
          fd12::1      | 2001:db8::7:40                        | 2001:db8::7:40
          ::1          | 198.51.100.1, 203.0.113.7, 10.0.0.2   | 203.0.113.7
          192.168.1.9  | ::ffff:203.0.113.7                    | 203.0.113.7
          10.4.5.6     | unknown                               | 10.4.5.6
          192.168.1.10 | 203.0.113.7                           | 192.168.1.10
          a00::1       | 203.0.113.7                           | a00::1
          253.0.0.1    | 203.0.113.7                           | 253.0.0.1
          0.0.0.1      | 203.0.113.7                           | 0.0.0.1
          """)
  void clientIsTheLastAddressThatIsNotTrusted(String peer, String header, String expectedClient) {
    InetAddress client =
        proxies.resolveClient(
            InetAddress.ofLiteral(peer), new DefaultHttpHeaders().add("X-Forwarded-For", header));

    assertThat(client).isEqualTo(InetAddress.ofLiteral(expectedClient));
  }
}
