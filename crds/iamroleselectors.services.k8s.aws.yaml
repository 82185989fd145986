---
apiVersion: "apiextensions.k8s.io/v1"
kind: "CustomResourceDefinition"
metadata:
  name: "iamroleselectors.services.k8s.aws"
spec:
  group: "services.k8s.aws"
  scope: "Cluster"
  names:
    kind: "IAMRoleSelector"
    listKind: "IAMRoleSelectorList"
    plural: "iamroleselectors"
    singular: "iamroleselector"
    categories:
    - "aws"
  versions:
  - name: "v1alpha1"
    served: true
    storage: true
    subresources:
      status: {}
    additionalPrinterColumns:
    - name: "ARN"
      type: "string"
      jsonPath: ".spec.arn"
    - name: "Age"
      type: "date"
      jsonPath: ".metadata.creationTimestamp"
    schema:
      openAPIV3Schema:
        type: "object"
        properties:
          apiVersion:
            type: "string"
          kind:
            type: "string"
          metadata:
            type: "object"
          spec:
            type: "object"
            properties:
              arn:
                type: "string"
                x-kubernetes-validations:
                - rule: "self == oldSelf"
                  message: "spec.arn cannot change; create a new IAMRoleSelector instead"
              namespaceSelector:
                type: "object"
                properties:
                  names:
                    type: "array"
                    items:
                      type: "string"
                  labelSelector:
                    type: "object"
                    properties:
                      matchLabels:
                        type: "object"
                        additionalProperties:
                          type: "string"
                    required:
                    - "matchLabels"
              resourceLabelSelector:
                type: "object"
                properties:
                  matchLabels:
                    type: "object"
                    additionalProperties:
                      type: "string"
                required:
                - "matchLabels"
              resourceTypeSelector:
                type: "array"
                items:
                  type: "object"
                  properties:
                    group:
                      type: "string"
                    kind:
                      type: "string"
                    version:
                      type: "string"
            required:
            - "arn"
          status:
            type: "object"
