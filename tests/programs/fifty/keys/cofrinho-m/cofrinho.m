function cofrinho
% Nome: Iolanda Quaresmeira Tupinel
% Data: 14/10/2025
% Disciplina: Introducao a Computacao, turma C
% Descricao: jogo Fifty em que dois irmaos enchem o cofrinho. Cada ponto vale um real.
rng('shuffle');
fprintf('$$$ COFRINHO DOS CINQUENTA $$$\n');
fprintf('Cada um joga dois dados na sua vez. Dados iguais rendem 5 reais, e dois seis rendem 25.\n');
fprintf('Com dois tres o cofrinho quebra e volta a zero. Ganha quem juntar 50 primeiro. Quem desiste perde.\n');

deNovo = 's';
while strcmpi(deNovo, 's')
    partida();
    deNovo = input('Jogar de novo? (s = sim, n = nao): ', 's');
end
fprintf('Tchau! Guarde sempre 10%% da mesada.\n');
end

function partida
irmaos = struct('apelido', {'Mano', 'Mana'}, 'saldo', {0, 0});
fprintf('\nO jogador 1 e o Mano, o jogador 2 e a Mana.\n');
vez = 1;
while true
    eu = irmaos(vez).apelido;
    tecla = input(sprintf('\n%s, quer jogar os dados? (s = sim, n = nao, desisto): ', eu), 's');
    if strcmpi(tecla, 'n')
        fprintf('%s desistiu e gastou tudo em bala. Quem ganha: %s!\n', eu, irmaos(3 - vez).apelido);
        faixa();
        return
    elseif ~strcmpi(tecla, 's')
        fprintf('Hein?\n');
        continue
    end

    dados = sort(ceil(6 * rand(1, 2)), 'descend');
    fprintf('Dado maior: %s\n', bolinhas(dados(1)));
    pause(0.1);
    fprintf('Dado menor: %s\n', bolinhas(dados(2)));

    antes = irmaos(vez).saldo;
    if all(dados == 6)
        irmaos(vez).saldo = antes + 25;
        fprintf('Visita da vovo!\n');
    elseif all(dados == 3)
        irmaos(vez).saldo = 0;
        fprintf('O porquinho caiu da estante...\n');
    elseif dados(1) == dados(2)
        irmaos(vez).saldo = antes + 5;
        fprintf('Achou dinheiro no sofa!\n');
    end
    for k = 1:2
        fprintf('  (oo)~ %s ..... R$ %d,00\n', irmaos(k).apelido, irmaos(k).saldo);
    end

    if irmaos(vez).saldo >= 50
        fprintf('\nParabens, %s! Voce ganhou com R$ %d,00 no cofrinho.\n', eu, irmaos(vez).saldo);
        faixa(); % fim com vitoria
        return
    end
    vez = 3 - vez;
end
end

function texto = bolinhas(face)
% desenha a face como uma fila de bolinhas
texto = ['[' repmat('o', 1, face) blanks(6 - face) ']'];
end

function faixa
for linha = 1:10
    fprintf('%s\n', char(42 * ones(1, 20)));
end
end
