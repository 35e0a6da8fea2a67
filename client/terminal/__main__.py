from client.terminal.main import main

main()
