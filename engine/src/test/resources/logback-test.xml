<configuration>
  <appender name="file" class="ch.qos.logback.core.FileAppender">
    <file>target/test.log</file>
    <append>false</append>
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %-5level %msg %kvp%n%ex{3}</pattern>
    </encoder>
  </appender>
  <logger name="dev.reeve" level="debug"/>
  <root level="info">
    <appender-ref ref="file"/>
  </root>
</configuration>
