# Starter code, and runs on several inputs.
field.input_or_inputs: 'give "input" or "inputs", not both'
field.inputs: 'a list of 1 to {0} texts'
starter.none: 'there is no starter code for {0}'
starter.solution: Write your solution here.
