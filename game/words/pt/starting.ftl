not-offline = Não foi possível salvar os jogos para jogar offline.
update-ready = Uma nova versão está pronta. Suas partidas serão mantidas.
update = Atualizar
update-unsaved = A nova versão começa quando você recarregar. Esta partida não está salva, então termine-a antes.

action-crashed = Isso não funcionou. { $cause } Sua partida está a salvo.
moved-on = Esta partida avançou em outra aba.

start-stalled = O download travou.
start-no-script = Não foi possível carregar o script.
python-stopped = O Python parou.
python-error = O erro foi “{ $detail }”.
start-no-network = Não há acesso à rede.
start-file-missing = O servidor não tem o arquivo { $file } ({ $status }).
start-file-cut = O download de { $file } foi interrompido.
start-file-damaged = O arquivo { $file } chegou danificado.

loading-share = Carregando: { $percent }%.
starting = Iniciando…
move-waits = Sua jogada será feita quando o jogo carregar.
could-not-start = Não foi possível iniciar o jogo. { $cause }
no-webassembly = Este jogo precisa de WebAssembly, que este navegador não tem ou desativou.

language-fetching = Baixando o idioma…
language-needs-network = Esse idioma não está neste aparelho. É preciso ter conexão.
language-unsaved = Suas partidas não estão sendo salvas, então seriam perdidas com a troca de idioma.
language-anyway = Trocar mesmo assim
