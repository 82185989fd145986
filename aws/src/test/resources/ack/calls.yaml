- service: ec2
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded; charset=utf-8
  body: Action=CreateVpc&Version=2016-11-15&CidrBlock=10.8.0.0%2F16
  generated:
    vpcId: vpc-ff75919d2a69850c2
- service: ec2
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded; charset=utf-8
  body: Action=CreateSubnet&Version=2016-11-15&VpcId=vpc-ff75919d2a69850c2&CidrBlock=10.8.0.0%2F24&AvailabilityZone=us-west-2a
  generated:
    subnetArn: subnet-6a9104636b3cf9226
- service: ec2
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded; charset=utf-8
  body: Action=CreateSubnet&Version=2016-11-15&VpcId=vpc-ff75919d2a69850c2&CidrBlock=10.8.1.0%2F24&AvailabilityZone=us-west-2b
  generated:
    subnetArn: subnet-3b5636e5e4a138168
- service: ec2
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded; charset=utf-8
  body: Action=CreateSecurityGroup&Version=2016-11-15&GroupName=shop&GroupDescription=shop&VpcId=vpc-ff75919d2a69850c2
  generated:
    groupId: sg-67a1e8bea1f4ab90d
- service: sqs
  request: POST /
  headers:
    X-Amz-Target: AmazonSQS.CreateQueue
    Content-Type: application/x-amz-json-1.0
  body: '{"QueueName": "shop-legacy", "Attributes": {"DelaySeconds": "7"}, "tags": {"team": "billing"}}'
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateOpenIDConnectProvider&ClientIDList.member.1=sts.amazonaws.com&Tags.member.1.Key=services.k8s.aws%2Fcontroller-version&Tags.member.1.Value=iam-unknown&Tags.member.2.Key=services.k8s.aws%2Fnamespace&Tags.member.2.Value=shop&ThumbprintList.member.1=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa&Url=https%3A%2F%2Foidc.shop.example.com%2Fid%2F1&Version=2010-05-08
- service: sqs
  request: POST /
  headers:
    Content-Type: application/x-amz-json-1.0
    X-Amz-Target: AmazonSQS.CreateQueue
  body: '{"Attributes":{"MessageRetentionPeriod":"1209600"},"QueueName":"shop-dead","tags":{"services.k8s.aws/namespace":"shop","services.k8s.aws/controller-version":"sqs-unknown"}}'
- service: sns
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateTopic&Attributes.entry.1.key=DisplayName&Attributes.entry.1.value=News&Name=shop-news&Tags.member.1.Key=team&Tags.member.1.Value=shop&Tags.member.2.Key=services.k8s.aws%2Fnamespace&Tags.member.2.Value=shop&Tags.member.3.Key=services.k8s.aws%2Fcontroller-version&Tags.member.3.Value=sns-unknown&Version=2010-03-31
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreatePolicy&Description=Reads+assets&PolicyDocument=%7B%0A++%22Version%22%3A+%222012-10-17%22%2C%0A++%22Statement%22%3A+%5B%0A++++%7B%0A++++++%22Effect%22%3A+%22Allow%22%2C%0A++++++%22Action%22%3A+%5B%0A++++++++%22s3%3AGetObject%22%0A++++++%5D%2C%0A++++++%22Resource%22%3A+%22arn%3Aaws%3As3%3A%3A%3Ashop-assets%2F%2A%22%0A++++%7D%0A++%5D%0A%7D%0A&PolicyName=shop-read&Tags.member.1.Key=team&Tags.member.1.Value=shop&Tags.member.2.Key=services.k8s.aws%2Fcontroller-version&Tags.member.2.Value=iam-unknown&Tags.member.3.Key=services.k8s.aws%2Fnamespace&Tags.member.3.Value=shop&Version=2010-05-08
  generated:
    PolicyId: APLQ83PXW6I2B3V0NU898
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: AWSServiceName=autoscaling.amazonaws.com&Action=CreateServiceLinkedRole&CustomSuffix=shop&Description=Scales+the+shop&Version=2010-05-08
  generated:
    RoleId: AROARZPUZDIKAQ6QNFJ3J
- service: s3
  request: PUT /shop-assets
  headers:
    Content-Type: application/xml
  body: <CreateBucketConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><LocationConstraint>us-west-2</LocationConstraint><Tags><Tag><Key>team</Key><Value>shop</Value></Tag><Tag><Key>services.k8s.aws/controller-version</Key><Value>s3-unknown</Value></Tag><Tag><Key>services.k8s.aws/namespace</Key><Value>shop</Value></Tag></Tags></CreateBucketConfiguration>
- service: route53
  request: POST /2013-04-01/healthcheck
  headers:
    Content-Type: application/xml
  body: <CreateHealthCheckRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><CallerReference>1798211917780</CallerReference><HealthCheckConfig><FullyQualifiedDomainName>www.shop.example.com</FullyQualifiedDomainName><IPAddress>198.51.100.7</IPAddress><Port>443</Port><ResourcePath>/up</ResourcePath><Type>HTTPS</Type></HealthCheckConfig></CreateHealthCheckRequest>
  generated:
    Id: 8d8b5650-00e2-4f68-818d-f876a8b68f50
- service: route53
  request: POST /2013-04-01/hostedzone
  headers:
    Content-Type: application/xml
  body: <CreateHostedZoneRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><CallerReference>shop.internal.-1798211917780</CallerReference><HostedZoneConfig><Comment>Inside</Comment><PrivateZone>true</PrivateZone></HostedZoneConfig><Name>shop.internal.</Name><VPC><VPCId>vpc-ff75919d2a69850c2</VPCId><VPCRegion>us-west-2</VPCRegion></VPC></CreateHostedZoneRequest>
  generated:
    Id: 58L59JD7L0101XIGUL8HJG
- service: s3
  request: PUT /shop-assets?encryption=
  headers:
    Content-Type: application/xml
  body: <ServerSideEncryptionConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateRole&AssumeRolePolicyDocument=%7B%0A++%22Version%22%3A+%222012-10-17%22%2C%0A++%22Statement%22%3A+%5B%0A++++%7B%0A++++++%22Effect%22%3A+%22Allow%22%2C%0A++++++%22Principal%22%3A+%7B%0A++++++++%22Service%22%3A+%22rds.amazonaws.com%22%0A++++++%7D%2C%0A++++++%22Action%22%3A+%22sts%3AAssumeRole%22%0A++++%7D%0A++%5D%0A%7D%0A&RoleName=shop-proxy&Tags.member.1.Key=services.k8s.aws%2Fnamespace&Tags.member.1.Value=shop&Tags.member.2.Key=services.k8s.aws%2Fcontroller-version&Tags.member.2.Value=iam-unknown&Version=2010-05-08
  generated:
    RoleId: AROARZPUZDIKHIIFKHSHS
- service: route53
  request: POST /2013-04-01/tags/healthcheck/8d8b5650-00e2-4f68-818d-f876a8b68f50
  headers:
    Content-Type: application/xml
  body: <ChangeTagsForResourceRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><AddTags><Tag><Key>team</Key><Value>shop</Value></Tag><Tag><Key>services.k8s.aws/controller-version</Key><Value>route53-unknown</Value></Tag><Tag><Key>services.k8s.aws/namespace</Key><Value>shop</Value></Tag></AddTags></ChangeTagsForResourceRequest>
- service: route53
  request: POST /2013-04-01/tags/hostedzone/58L59JD7L0101XIGUL8HJG
  headers:
    Content-Type: application/xml
  body: <ChangeTagsForResourceRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><AddTags><Tag><Key>services.k8s.aws/namespace</Key><Value>shop</Value></Tag><Tag><Key>services.k8s.aws/controller-version</Key><Value>route53-unknown</Value></Tag></AddTags></ChangeTagsForResourceRequest>
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateTargetGroup&HealthCheckPath=%2Fup&Name=shop-web&Port=8080&Protocol=HTTP&Tags.member.1.Key=team&Tags.member.1.Value=shop&TargetType=ip&Version=2015-12-01&VpcId=vpc-ff75919d2a69850c2
  generated:
    TargetGroupArn: 5e6abaefaa162d23
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateLoadBalancer&EnablePrefixForIpv6SourceNat=off&Name=shop-web&Scheme=internal&SecurityGroups.member.1=sg-67a1e8bea1f4ab90d&Subnets.member.1=subnet-6a9104636b3cf9226&Subnets.member.2=subnet-3b5636e5e4a138168&Tags.member.1.Key=team&Tags.member.1.Value=shop&Tags.member.2.Key=services.k8s.aws%2Fcontroller-version&Tags.member.2.Value=elbv2-unknown&Tags.member.3.Key=services.k8s.aws%2Fnamespace&Tags.member.3.Value=shop&Version=2015-12-01
  generated:
    LoadBalancerArn: d3b72d6abd7a9959
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBClusterParameterGroup&DBClusterParameterGroupName=shop-aurora&DBParameterGroupFamily=aurora-postgresql16&Description=Aurora&Tags.Tag.1.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.1.Value=rds-unknown&Tags.Tag.2.Key=services.k8s.aws%2Fnamespace&Tags.Tag.2.Value=shop&Version=2014-10-31
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBParameterGroup&DBParameterGroupFamily=postgres16&DBParameterGroupName=shop-db&Description=Postgres&Tags.Tag.1.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.1.Value=rds-unknown&Tags.Tag.2.Key=services.k8s.aws%2Fnamespace&Tags.Tag.2.Value=shop&Version=2014-10-31
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBSubnetGroup&DBSubnetGroupDescription=Databases&DBSubnetGroupName=shop-db&SubnetIds.SubnetIdentifier.1=subnet-6a9104636b3cf9226&SubnetIds.SubnetIdentifier.2=subnet-3b5636e5e4a138168&Tags.Tag.1.Key=team&Tags.Tag.1.Value=shop&Tags.Tag.2.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.2.Value=rds-unknown&Tags.Tag.3.Key=services.k8s.aws%2Fnamespace&Tags.Tag.3.Value=shop&Version=2014-10-31
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=ModifyDBClusterParameterGroup&DBClusterParameterGroupName=shop-aurora&Parameters.Parameter.1.ApplyMethod=immediate&Parameters.Parameter.1.ParameterName=rds.force_ssl&Parameters.Parameter.1.ParameterValue=1&Version=2014-10-31
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=ModifyDBParameterGroup&DBParameterGroupName=shop-db&Parameters.Parameter.1.ApplyMethod=immediate&Parameters.Parameter.1.ParameterName=log_min_duration_statement&Parameters.Parameter.1.ParameterValue=500&Version=2014-10-31
- service: s3
  request: PUT /shop-scratch
  headers:
    Content-Type: application/xml
  body: <CreateBucketConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><LocationConstraint>us-west-2</LocationConstraint><Tags><Tag><Key>services.k8s.aws/controller-version</Key><Value>s3-unknown</Value></Tag><Tag><Key>services.k8s.aws/namespace</Key><Value>shop</Value></Tag></Tags></CreateBucketConfiguration>
- service: s3
  request: PUT /shop-scratch?encryption=
  headers:
    Content-Type: application/xml
  body: <ServerSideEncryptionConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- service: route53
  request: POST /2013-04-01/hostedzone
  headers:
    Content-Type: application/xml
  body: <CreateHostedZoneRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><CallerReference>shop.example.com.-1798211923320</CallerReference><HostedZoneConfig><Comment>The shop</Comment></HostedZoneConfig><Name>shop.example.com.</Name></CreateHostedZoneRequest>
  generated:
    Id: 0RZTZM637B3Z0IVCYHXS0F
- service: route53
  request: POST /2013-04-01/tags/hostedzone/0RZTZM637B3Z0IVCYHXS0F
  headers:
    Content-Type: application/xml
  body: <ChangeTagsForResourceRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><AddTags><Tag><Key>team</Key><Value>shop</Value></Tag><Tag><Key>services.k8s.aws/controller-version</Key><Value>route53-unknown</Value></Tag><Tag><Key>services.k8s.aws/namespace</Key><Value>shop</Value></Tag></AddTags></ChangeTagsForResourceRequest>
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=UpdateRole&RoleName=shop-proxy&Version=2010-05-08
- service: sns
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=SetTopicAttributes&AttributeName=DeliveryPolicy&TopicArn=arn%3Aaws%3Asns%3Aus-west-2%3A123456789012%3Ashop-news&Version=2010-03-31
- service: sns
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreatePlatformApplication&Attributes.entry.1.key=EventEndpointCreated&Attributes.entry.1.value=arn%3Aaws%3Asns%3Aus-west-2%3A123456789012%3Ashop-news&Attributes.entry.2.key=PlatformCredential&Attributes.entry.2.value=not-a-key&Name=shop-push&Platform=GCM&Version=2010-03-31
- service: sns
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=Subscribe&Attributes.entry.1.key=FilterPolicy&Attributes.entry.1.value=%7B%22type%22%3A+%5B%22order%22%5D%7D&Attributes.entry.2.key=RawMessageDelivery&Attributes.entry.2.value=true&Endpoint=arn%3Aaws%3Asqs%3Aus-west-2%3A123456789012%3Ashop-orders&Protocol=sqs&ReturnSubscriptionArn=true&TopicArn=arn%3Aaws%3Asns%3Aus-west-2%3A123456789012%3Ashop-news&Version=2010-03-31
  generated:
    SubscriptionArn: 16ed482a-f1c9-4ae5-b67d-2669db170a82
- service: sns
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreatePlatformEndpoint&Attributes.entry.1.key=Token&Attributes.entry.1.value=device-1&PlatformApplicationArn=arn%3Aaws%3Asns%3Aus-west-2%3A123456789012%3Aapp%2FGCM%2Fshop-push&Token=device-1&Version=2010-03-31
  generated:
    EndpointArn: 6b7a2e32-79ec-4b48-b9f8-2caa3f627625
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateUser&Tags.member.1.Key=team&Tags.member.1.Value=shop&Tags.member.2.Key=services.k8s.aws%2Fcontroller-version&Tags.member.2.Value=iam-unknown&Tags.member.3.Key=services.k8s.aws%2Fnamespace&Tags.member.3.Value=shop&UserName=shop-ci&Version=2010-05-08
  generated:
    UserId: dkjphg2mizzv9g9kvj3j
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateGroup&GroupName=shop-staff&Version=2010-05-08
  generated:
    GroupId: 4biderl3g38prqhrizov
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBInstance&AllocatedStorage=20&BackupRetentionPeriod=7&DBInstanceClass=db.t4g.micro&DBInstanceIdentifier=shop-orders&DBParameterGroupName=shop-db&DBSubnetGroupName=shop-db&DeletionProtection=true&Engine=postgres&EngineVersion=16.3&MasterUserPassword=first-password&MasterUsername=app&Tags.Tag.1.Key=team&Tags.Tag.1.Value=shop&Tags.Tag.2.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.2.Value=rds-unknown&Tags.Tag.3.Key=services.k8s.aws%2Fnamespace&Tags.Tag.3.Value=shop&Version=2014-10-31&VpcSecurityGroupIds.VpcSecurityGroupId.1=sg-67a1e8bea1f4ab90d
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreatePolicy&Path=%2Fshop%2F&PolicyDocument=%7B%0A++%22Version%22%3A+%222012-10-17%22%2C%0A++%22Statement%22%3A+%5B%0A++++%7B%0A++++++%22Effect%22%3A+%22Allow%22%2C%0A++++++%22Action%22%3A+%22sqs%3ASendMessage%22%2C%0A++++++%22Resource%22%3A+%22arn%3Aaws%3Asqs%3Aus-west-2%3A123456789012%3Ashop-orders%22%0A++++%7D%0A++%5D%0A%7D%0A&PolicyName=shop-send&Tags.member.1.Key=services.k8s.aws%2Fnamespace&Tags.member.1.Value=shop&Tags.member.2.Key=services.k8s.aws%2Fcontroller-version&Tags.member.2.Value=iam-unknown&Version=2010-05-08
  generated:
    PolicyId: A3XQSU8XAZ4L4A7EZIURX
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBCluster&DBClusterIdentifier=shop-catalog&DBClusterParameterGroupName=shop-aurora&DBSubnetGroupName=shop-db&DatabaseName=catalog&Engine=aurora-postgresql&EngineVersion=16.4&MasterUserPassword=first-password&MasterUsername=app&Tags.Tag.1.Key=team&Tags.Tag.1.Value=shop&Tags.Tag.2.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.2.Value=rds-unknown&Tags.Tag.3.Key=services.k8s.aws%2Fnamespace&Tags.Tag.3.Value=shop&Version=2014-10-31
  generated:
    HostedZoneId: BQCUAZNF0OA39N
    DbClusterResourceId: cluster-CUK8PKZENJZCG3R5MTXBT876TM
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=ModifyLoadBalancerAttributes&Attributes.member.1.Key=idle_timeout.timeout_seconds&Attributes.member.1.Value=90&LoadBalancerArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Aloadbalancer%2Fapp%2Fshop-web%2Fd3b72d6abd7a9959&Version=2015-12-01
- service: route53
  request: POST /2013-04-01/hostedzone/0RZTZM637B3Z0IVCYHXS0F/rrset
  headers:
    Content-Type: application/xml
  body: <ChangeResourceRecordSetsRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><ChangeBatch><Changes><Change><Action>CREATE</Action><ResourceRecordSet><Name>shop.example.com.</Name><ResourceRecords><ResourceRecord><Value>&#34;v=spf1 -all&#34;</Value></ResourceRecord></ResourceRecords><TTL>300</TTL><Type>TXT</Type></ResourceRecordSet></Change></Changes></ChangeBatch></ChangeResourceRecordSetsRequest>
  generated:
    Id: C2682N5HXP0BZ4
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=RegisterTargets&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Atargetgroup%2Fshop-web%2F5e6abaefaa162d23&Targets.member.1.Id=10.8.0.10&Targets.member.1.Port=8080&Version=2015-12-01
- service: sqs
  request: POST /
  headers:
    Content-Type: application/x-amz-json-1.0
    X-Amz-Target: AmazonSQS.TagQueue
  body: '{"QueueUrl":"http://emulator/123456789012/shop-legacy","Tags":{"services.k8s.aws/controller-version":"sqs-unknown","services.k8s.aws/namespace":"shop"}}'
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=ModifyTargetGroupAttributes&Attributes.member.1.Key=deregistration_delay.timeout_seconds&Attributes.member.1.Value=30&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Atargetgroup%2Fshop-web%2F5e6abaefaa162d23&Version=2015-12-01
- service: sqs
  request: POST /
  headers:
    Content-Type: application/x-amz-json-1.0
    X-Amz-Target: AmazonSQS.CreateQueue
  body: '{"Attributes":{"Policy":"{\n  \"Version\": \"2012-10-17\",\n  \"Statement\": [\n    {\n      \"Effect\": \"Allow\",\n      \"Action\": \"sqs:SendMessage\",\n      \"Resource\": \"arn:aws:sqs:us-west-2:123456789012:shop-orders\"\n    }\n  ]\n}\n","RedrivePolicy":"{\"deadLetterTargetArn\": \"arn:aws:sqs:us-west-2:123456789012:shop-dead\", \"maxReceiveCount\": 5}","VisibilityTimeout":"60"},"QueueName":"shop-orders","tags":{"team":"shop","services.k8s.aws/controller-version":"sqs-unknown","services.k8s.aws/namespace":"shop"}}'
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=ModifyTargetGroup&HealthCheckPath=%2Fup&TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Atargetgroup%2Fshop-web%2F5e6abaefaa162d23&Version=2015-12-01
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=AttachGroupPolicy&GroupName=shop-staff&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Fshop-read&Version=2010-05-08
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBInstance&DBClusterIdentifier=shop-catalog&DBInstanceClass=db.r6g.large&DBInstanceIdentifier=shop-catalog-1&Engine=aurora-postgresql&Tags.Tag.1.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.1.Value=rds-unknown&Tags.Tag.2.Key=services.k8s.aws%2Fnamespace&Tags.Tag.2.Value=shop&Version=2014-10-31
- service: route53
  request: POST /2013-04-01/hostedzone/0RZTZM637B3Z0IVCYHXS0F/rrset
  headers:
    Content-Type: application/xml
  body: <ChangeResourceRecordSetsRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><ChangeBatch><Changes><Change><Action>CREATE</Action><ResourceRecordSet><HealthCheckId>8d8b5650-00e2-4f68-818d-f876a8b68f50</HealthCheckId><Name>www.shop.example.com.</Name><ResourceRecords><ResourceRecord><Value>192.0.2.1</Value></ResourceRecord><ResourceRecord><Value>192.0.2.2</Value></ResourceRecord></ResourceRecords><SetIdentifier>blue</SetIdentifier><TTL>60</TTL><Type>A</Type><Weight>100</Weight></ResourceRecordSet></Change></Changes></ChangeBatch></ChangeResourceRecordSetsRequest>
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=PutGroupPolicy&GroupName=shop-staff&PolicyDocument=%7B%0A++%22Version%22%3A+%222012-10-17%22%2C%0A++%22Statement%22%3A+%5B%0A++++%7B%0A++++++%22Effect%22%3A+%22Allow%22%2C%0A++++++%22Action%22%3A+%22s3%3AListAllMyBuckets%22%2C%0A++++++%22Resource%22%3A+%22%2A%22%0A++++%7D%0A++%5D%0A%7D%0A&PolicyName=list&Version=2010-05-08
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateRole&AssumeRolePolicyDocument=%7B%0A++%22Version%22%3A+%222012-10-17%22%2C%0A++%22Statement%22%3A+%5B%0A++++%7B%0A++++++%22Effect%22%3A+%22Allow%22%2C%0A++++++%22Principal%22%3A+%7B%0A++++++++%22Service%22%3A+%22ec2.amazonaws.com%22%0A++++++%7D%2C%0A++++++%22Action%22%3A+%22sts%3AAssumeRole%22%0A++++%7D%0A++%5D%0A%7D%0A&Description=The+shop&PermissionsBoundary=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Fshop-read&RoleName=shop-app&Tags.member.1.Key=team&Tags.member.1.Value=shop&Tags.member.2.Key=services.k8s.aws%2Fcontroller-version&Tags.member.2.Value=iam-unknown&Tags.member.3.Key=services.k8s.aws%2Fnamespace&Tags.member.3.Value=shop&Version=2010-05-08
  generated:
    RoleId: AROARZPUZDIKAME6L5VDD
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=AttachUserPolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Fshop-read&UserName=shop-ci&Version=2010-05-08
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=AttachRolePolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Fshop-read&RoleName=shop-app&Version=2010-05-08
- service: s3
  request: PUT /shop-assets?cors=
  headers:
    Content-Type: application/xml
  body: <CORSConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><CORSRule><AllowedMethod>GET</AllowedMethod><AllowedOrigin>https://shop.example.com</AllowedOrigin><MaxAgeSeconds>600</MaxAgeSeconds></CORSRule></CORSConfiguration>
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=AttachRolePolicy&PolicyArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Apolicy%2Fshop%2Fshop-send&RoleName=shop-app&Version=2010-05-08
- service: s3
  request: PUT /shop-assets?encryption=
  headers:
    Content-Type: application/xml
  body: <ServerSideEncryptionConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault></Rule></ServerSideEncryptionConfiguration>
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=PutRolePolicy&PolicyDocument=%7B%0A++%22Version%22%3A+%222012-10-17%22%2C%0A++%22Statement%22%3A+%5B%0A++++%7B%0A++++++%22Effect%22%3A+%22Allow%22%2C%0A++++++%22Action%22%3A+%22logs%3APutLogEvents%22%2C%0A++++++%22Resource%22%3A+%22%2A%22%0A++++%7D%0A++%5D%0A%7D%0A&PolicyName=logs&RoleName=shop-app&Version=2010-05-08
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBSnapshot&DBInstanceIdentifier=shop-orders&DBSnapshotIdentifier=shop-orders-kept&Tags.Tag.1.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.1.Value=rds-unknown&Tags.Tag.2.Key=services.k8s.aws%2Fnamespace&Tags.Tag.2.Value=shop&Version=2014-10-31
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBProxy&Auth.member.1.AuthScheme=SECRETS&Auth.member.1.IAMAuth=DISABLED&Auth.member.1.SecretArn=arn%3Aaws%3Asecretsmanager%3Aus-west-2%3A123456789012%3Asecret%3Ashop-db-AbCdEf&DBProxyName=shop-orders&EngineFamily=POSTGRESQL&RoleArn=arn%3Aaws%3Aiam%3A%3A123456789012%3Arole%2Fshop-proxy&Tags.Tag.1.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.1.Value=rds-unknown&Tags.Tag.2.Key=services.k8s.aws%2Fnamespace&Tags.Tag.2.Value=shop&Version=2014-10-31&VpcSubnetIds.member.1=subnet-6a9104636b3cf9226&VpcSubnetIds.member.2=subnet-3b5636e5e4a138168
  generated:
    DBProxyArn: prx-lkzaa4vneuwqyptjn
    member: sg-1dfdee35a1c75f9e0
- service: sqs
  request: POST /
  headers:
    Content-Type: application/x-amz-json-1.0
    X-Amz-Target: AmazonSQS.CreateQueue
  body: '{"Attributes":{"ContentBasedDeduplication":"true","FifoQueue":"true"},"QueueName":"shop-payments.fifo","tags":{"services.k8s.aws/namespace":"shop","services.k8s.aws/controller-version":"sqs-unknown"}}'
- service: s3
  request: PUT /shop-assets?lifecycle=
  headers:
    Content-Type: application/xml
  body: <LifecycleConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><Expiration><Days>7</Days></Expiration><Filter><Prefix>tmp/</Prefix></Filter><ID>tmp</ID><Status>Enabled</Status></Rule></LifecycleConfiguration>
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=UpdateRole&Description=The+shop&RoleName=shop-app&Version=2010-05-08
- service: rds
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateDBClusterSnapshot&DBClusterIdentifier=shop-catalog&DBClusterSnapshotIdentifier=shop-catalog-kept&Tags.Tag.1.Key=services.k8s.aws%2Fnamespace&Tags.Tag.1.Value=shop&Tags.Tag.2.Key=services.k8s.aws%2Fcontroller-version&Tags.Tag.2.Value=rds-unknown&Version=2014-10-31
- service: s3
  request: PUT /shop-assets?ownershipControls=
  headers:
    Content-Type: application/xml
  body: <OwnershipControls xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ObjectOwnership>BucketOwnerEnforced</ObjectOwnership></Rule></OwnershipControls>
- service: s3
  request: PUT /shop-assets?publicAccessBlock=
  headers:
    Content-Type: application/xml
  body: <PublicAccessBlockConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><BlockPublicAcls>true</BlockPublicAcls><BlockPublicPolicy>true</BlockPublicPolicy><IgnorePublicAcls>true</IgnorePublicAcls><RestrictPublicBuckets>true</RestrictPublicBuckets></PublicAccessBlockConfiguration>
- service: s3
  request: PUT /shop-assets?policy=
  headers:
    Content-Type: text/plain
  body: |
    {
      "Version": "2012-10-17",
      "Statement": [
        {
          "Effect": "Allow",
          "Principal": {
            "AWS": "arn:aws:iam::123456789012:root"
          },
          "Action": "s3:GetObject",
          "Resource": "arn:aws:s3:::shop-assets/*"
        }
      ]
    }
- service: s3
  request: PUT /shop-assets?tagging=
  headers:
    Content-Type: application/xml
  body: <Tagging xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><TagSet><Tag><Key>team</Key><Value>shop</Value></Tag><Tag><Key>services.k8s.aws/controller-version</Key><Value>s3-unknown</Value></Tag><Tag><Key>services.k8s.aws/namespace</Key><Value>shop</Value></Tag></TagSet></Tagging>
- service: s3
  request: DELETE /shop-assets?replication=
- service: s3
  request: PUT /shop-assets?versioning=
  headers:
    Content-Type: application/xml
  body: <VersioningConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Status>Enabled</Status></VersioningConfiguration>
- service: sqs
  request: POST /
  headers:
    Content-Type: application/x-amz-json-1.0
    X-Amz-Target: AmazonSQS.SetQueueAttributes
  body: '{"Attributes":{"FifoQueue":"true","MaximumMessageSize":"1048576","MessageRetentionPeriod":"345600","ReceiveMessageWaitTimeSeconds":"0","SqsManagedSseEnabled":"true","VisibilityTimeout":"30","ContentBasedDeduplication":"true","DelaySeconds":"0"},"QueueUrl":"http://emulator/123456789012/shop-payments.fifo"}'
- service: s3
  request: PUT /shop-assets?encryption=
  headers:
    Content-Type: application/xml
  body: <ServerSideEncryptionConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault></Rule></ServerSideEncryptionConfiguration>
- service: s3
  request: DELETE /shop-scratch?encryption=
- service: s3
  request: PUT /shop-scratch?encryption=
  headers:
    Content-Type: application/xml
  body: <ServerSideEncryptionConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- service: s3
  request: PUT /shop-scratch?tagging=
  headers:
    Content-Type: application/xml
  body: <Tagging xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><TagSet><Tag><Key>services.k8s.aws/controller-version</Key><Value>s3-unknown</Value></Tag><Tag><Key>services.k8s.aws/namespace</Key><Value>shop</Value></Tag></TagSet></Tagging>
- service: s3
  request: DELETE /shop-scratch?encryption=
- service: s3
  request: PUT /shop-scratch?encryption=
  headers:
    Content-Type: application/xml
  body: <ServerSideEncryptionConfiguration xmlns="http://s3.amazonaws.com/doc/2006-03-01/"><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>AES256</SSEAlgorithm></ApplyServerSideEncryptionByDefault><BucketKeyEnabled>false</BucketKeyEnabled></Rule></ServerSideEncryptionConfiguration>
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateInstanceProfile&InstanceProfileName=shop-app&Tags.member.1.Key=services.k8s.aws%2Fnamespace&Tags.member.1.Value=shop&Tags.member.2.Key=services.k8s.aws%2Fcontroller-version&Tags.member.2.Value=iam-unknown&Version=2010-05-08
  generated:
    InstanceProfileId: uzreuv8424yb14wlyzr2
- service: iam
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=AddRoleToInstanceProfile&InstanceProfileName=shop-app&RoleName=shop-app&Version=2010-05-08
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateListener&DefaultActions.member.1.RedirectConfig.Port=80&DefaultActions.member.1.RedirectConfig.StatusCode=HTTP_301&DefaultActions.member.1.Type=redirect&LoadBalancerArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Aloadbalancer%2Fapp%2Fshop-web%2Fd3b72d6abd7a9959&Port=8000&Protocol=HTTP&Version=2015-12-01
  generated:
    ListenerArn: a84855dce024e4dc
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateListener&DefaultActions.member.1.TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Atargetgroup%2Fshop-web%2F5e6abaefaa162d23&DefaultActions.member.1.Type=forward&LoadBalancerArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Aloadbalancer%2Fapp%2Fshop-web%2Fd3b72d6abd7a9959&Port=80&Protocol=HTTP&Version=2015-12-01
  generated:
    ListenerArn: 9670363672eb1cb0
- service: elasticloadbalancing
  request: POST /
  headers:
    Content-Type: application/x-www-form-urlencoded
  body: Action=CreateRule&Actions.member.1.TargetGroupArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Atargetgroup%2Fshop-web%2F5e6abaefaa162d23&Actions.member.1.Type=forward&Conditions.member.1.Field=path-pattern&Conditions.member.1.PathPatternConfig.Values.member.1=%2Fapi%2F%2A&ListenerArn=arn%3Aaws%3Aelasticloadbalancing%3Aus-west-2%3A123456789012%3Alistener%2Fapp%2Fshop-web%2Fd3b72d6abd7a9959%2F9670363672eb1cb0&Priority=10&Version=2015-12-01
  generated:
    RuleArn: 2c19c47d3ce3a6d9
