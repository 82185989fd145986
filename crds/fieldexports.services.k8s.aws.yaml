---
apiVersion: "apiextensions.k8s.io/v1"
kind: "CustomResourceDefinition"
metadata:
  name: "fieldexports.services.k8s.aws"
spec:
  group: "services.k8s.aws"
  scope: "Namespaced"
  names:
    kind: "FieldExport"
    listKind: "FieldExportList"
    plural: "fieldexports"
    singular: "fieldexport"
    categories:
    - "aws"
  versions:
  - name: "v1alpha1"
    served: true
    storage: true
    subresources:
      status: {}
    additionalPrinterColumns:
    - name: "Ready"
      type: "string"
      jsonPath: ".status.conditions[?(@.type==\"Ready\")].status"
    - name: "Reason"
      type: "string"
      jsonPath: ".status.conditions[?(@.type==\"Ready\")].reason"
    - name: "Age"
      type: "date"
      jsonPath: ".metadata.creationTimestamp"
    - name: "Message"
      type: "string"
      jsonPath: ".status.conditions[?(@.type==\"Ready\")].message"
      priority: 1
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
              from:
                type: "object"
                properties:
                  path:
                    type: "string"
                  resource:
                    type: "object"
                    properties:
                      group:
                        type: "string"
                      kind:
                        type: "string"
                      name:
                        type: "string"
                    required:
                    - "group"
                    - "kind"
                    - "name"
                required:
                - "path"
                - "resource"
              to:
                type: "object"
                properties:
                  key:
                    type: "string"
                  kind:
                    type: "string"
                    enum:
                    - "configmap"
                    - "secret"
                  name:
                    type: "string"
                  namespace:
                    type: "string"
                required:
                - "kind"
                - "name"
            required:
            - "from"
            - "to"
          status:
            type: "object"
            properties:
              conditions:
                type: "array"
                items:
                  type: "object"
                  properties:
                    message:
                      type: "string"
                    reason:
                      type: "string"
                    status:
                      type: "string"
                    type:
                      type: "string"
                    lastTransitionTime:
                      type: "string"
                      format: "date-time"
                  required:
                  - "status"
                  - "type"
              observedGeneration:
                type: "integer"
                format: "int64"
